package io.maskwright.app.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "restart", description = "Continues an unfinished execution.")
final class RestartCommand implements Subcommand {
    @Parameters(paramLabel = "ID", arity = "0..1", description = "The execution. Default: the latest unfinished one.")
    @Nullable
    Long id;

    @Mixin
    RedoOption redo = new RedoOption();

    @Override
    public int execute(Context context) {
        return context.foreground().execute(context.maskwright().restart(id, redo.tables));
    }
}
