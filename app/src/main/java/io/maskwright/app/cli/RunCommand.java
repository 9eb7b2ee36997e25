package io.maskwright.app.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "run", description = "Runs a job, or continues its unfinished execution.")
final class RunCommand implements Subcommand {
    @Mixin
    JobArguments job = new JobArguments();

    @Mixin
    RedoOption redo = new RedoOption();

    @Override
    public int execute(Context context) {
        return context.foreground()
                .execute(context.maskwright().run(context.jobFile(job.file), job.options(redo.tables)));
    }
}
