package io.maskwright.app.cli;

import io.maskwright.app.terminal.Output;
import io.maskwright.core.execution.MaskJob;
import io.maskwright.core.execution.MaskRequest;
import io.maskwright.core.inventory.Inventory;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.problem.UsageException;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Status;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "mask",
        description = "Finds the personal data and masks it, in one step.",
        sortOptions = false,
        customSynopsis = {
            "maskwright mask --source S --target T [--replace] [OPTIONS]",
            "       maskwright mask --source S --in-place [OPTIONS]"
        })
final class MaskCommand implements Subcommand {
    @Mixin
    DatabaseOptions databases = new DatabaseOptions();

    @Mixin
    WriteOptions write = new WriteOptions();

    @Option(names = "--save", paramLabel = "JOB", description = "Also writes the job to this file.")
    @Nullable
    Path save;

    @Mixin
    DiscoveryOptions options = new DiscoveryOptions();

    @Override
    public int execute(Context context) {
        Output output = context.output();
        Job.Endpoints given = databases.endpoints();
        if (databases.target == null && !write.inPlace) {
            throw new UsageException(
                    "Say where the masked copy goes with --target, or give --in-place to mask the source itself.");
        }
        MaskRequest request = new MaskRequest(
                PasswordPrompt.complete(given, context),
                options.settings(),
                new RunOptions(null, write.replace, write.inPlace, RunOptions.Mode.AUTO, List.of()),
                save);
        MaskJob job =
                context.foreground().discover(watch -> context.maskwright().mask(request, watch));
        options.writeFormats(job.discovered(), output);
        job.notes().forEach(output::message);
        if (save != null) {
            DatabaseOptions.passwordNotes(request.connector()).forEach(output::message);
        }
        Execution execution = context.foreground().watch(context.maskwright().run(job.request()));
        if (execution.status() == Status.SUCCEEDED) {
            report(Inventory.of(job.request().job()), output);
        }
        return context.foreground().conclude(execution);
    }

    /** With {@code --json}, standard output holds the execution alone. */
    private static void report(Inventory inventory, Output output) {
        if (output.json()) {
            output.message(InventoryText.outcome(inventory));
        } else {
            output.text(() -> InventoryText.outcome(inventory) + "\n");
        }
    }
}
