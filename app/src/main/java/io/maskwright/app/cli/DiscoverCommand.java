package io.maskwright.app.cli;

import io.maskwright.app.json.DiscoveryJson;
import io.maskwright.core.inventory.Discovered;
import io.maskwright.core.inventory.Discovery;
import io.maskwright.core.inventory.Inventories;
import io.maskwright.core.job.DiscoverySettings;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobDocument;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.problem.UsageException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "discover",
        description = "Finds the personal data, and writes or updates a job to review.",
        sortOptions = false,
        customSynopsis = {
            "maskwright discover --source S [--target T] --out JOB [OPTIONS]",
            "       maskwright discover --update JOB [OPTIONS]"
        })
final class DiscoverCommand implements Subcommand {
    @Option(names = "--out", paramLabel = "JOB", description = "The job file to write, which must not exist.")
    @Nullable
    Path out;

    @Option(
            names = "--update",
            paramLabel = "JOB",
            description = "Adds what is new in the source to this job, and keeps every decision that still holds.")
    @Nullable
    Path update;

    @Mixin
    DatabaseOptions databases = new DatabaseOptions();

    @Mixin
    DiscoveryOptions options = new DiscoveryOptions();

    @Override
    public int execute(Context context) {
        if (update != null && (out != null || databases.anyGiven())) {
            throw new UsageException(
                    "--update rewrites JOB, and takes its databases from it. Leave out --out, --source, --target and their logins.");
        }
        if (update != null) {
            update(context, update);
        } else if (out != null) {
            create(context, out);
        } else {
            throw new UsageException(
                    "Give --source and --out for a new job, or --update for one that exists.\nSee: maskwright discover --help");
        }
        return ExitStatus.DONE;
    }

    private void create(Context context, Path file) {
        Job.Endpoints given = databases.endpoints();
        JobFile.requireNew(file);
        Job.Endpoints connector = PasswordPrompt.complete(given, context);
        Discovery discovery = context.maskwright().discovery();
        Discovered found = context.foreground()
                .discover(watch -> discovery.discover(JobFile.defaultName(file), connector, options.settings(), watch));
        options.writeFormats(found.tables(), context.output());
        JobFile.create(file, found.job());
        DatabaseOptions.passwordNotes(connector).forEach(context.output()::message);
        found.warnings().forEach(context.output()::message);
        context.output().result(() -> DiscoveryJson.created(file, found), () -> DiscoveryText.created(file, found));
    }

    private void update(Context context, Path file) {
        JobDocument document = JobDocument.open(context.jobFile(file));
        DiscoverySettings settings = options.settings().over(document.job().discovery());
        Discovery discovery = context.maskwright().discovery();
        Discovered found = context.foreground().discover(watch -> discovery.update(document.job(), settings, watch));
        options.writeFormats(found.tables(), context.output());
        Inventories.Saved saved = context.maskwright().inventories().save(document, found.job());
        found.warnings().forEach(context.output()::message);
        context.output().result(() -> DiscoveryJson.updated(saved, found), () -> DiscoveryText.updated(saved, found));
    }
}
