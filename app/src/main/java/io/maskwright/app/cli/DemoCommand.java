package io.maskwright.app.cli;

import io.maskwright.app.json.ExecutionJson;
import io.maskwright.app.json.PreviewJson;
import io.maskwright.core.demo.Demo;
import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.inventory.Inventory;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.plan.Preview;
import io.maskwright.core.plumbing.Shell;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Status;
import io.maskwright.ui.sample.Sample;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "demo", description = "Makes a sample database, masks it, and shows before and after.")
final class DemoCommand implements Subcommand {
    private static final int ROWS_SHOWN = 3;

    record DemoJson(String jobFile, ExecutionJson execution, PreviewJson preview) {}

    @Option(
            names = "--dir",
            paramLabel = "DIR",
            description = "Where its files go. Default: the workspace's demo folder.")
    @Nullable
    Path folder;

    @Override
    public int execute(Context context) {
        Maskwright maskwright = context.maskwright();
        context.output().message("Making a sample database of invented people.");
        Path job = Demo.prepare(maskwright.discovery(), folder == null ? Sample.folder(maskwright) : folder);
        Execution execution = context.foreground().watch(maskwright.run(job, Sample.OPTIONS));
        if (execution.status() != Status.SUCCEEDED) {
            return context.foreground().conclude(execution);
        }
        Job discovered = JobFile.read(job);
        Preview preview = maskwright.preview(discovered, "customers", ROWS_SHOWN);
        return context.answer(
                () -> new DemoJson(job.toString(), ExecutionJson.of(execution), PreviewJson.of(preview)),
                () -> InventoryText.outcome(Inventory.of(discovered)) + "\n\n"
                        + ExecutionText.headline(execution) + "\n\n" + PreviewText.of(preview) + "\n\n"
                        + nextSteps(job));
    }

    private static String nextSteps(Path job) {
        return """
                Sample:      %s
                Masked copy: %s
                Job file:    %s

                Try next:
                  maskwright preview %s
                  maskwright verify
                  maskwright report --out report.html
                  maskwright executions
                  maskwright algorithms
                For your own database: maskwright mask --source S --target T\
                """.formatted(
                        job.resolveSibling(Demo.SOURCE), job.resolveSibling(Demo.TARGET), job, Shell.argument(job));
    }
}
