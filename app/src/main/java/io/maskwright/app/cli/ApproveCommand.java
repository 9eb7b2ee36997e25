package io.maskwright.app.cli;

import static java.util.Objects.requireNonNull;

import io.maskwright.app.json.Time;
import io.maskwright.app.terminal.Words;
import io.maskwright.core.inventory.Counts;
import io.maskwright.core.inventory.Inventory;
import io.maskwright.core.job.Approval;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobDocument;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "approve", description = "Signs a job's inventory as it now stands.")
@SuppressWarnings("NullAway.Init") // The parser sets what is required.
final class ApproveCommand implements Subcommand {
    record ApprovalJson(String by, Time at, String fingerprint, Counts counts) {}

    @Parameters(paramLabel = "JOB", description = "The job file, or a saved job's name.")
    Path file;

    @Option(names = "--by", paramLabel = "NAME", description = "Who approves. Default: your login name.")
    String by = System.getProperty("user.name");

    @Override
    public int execute(Context context) {
        JobDocument document = JobDocument.open(context.jobFile(file));
        Job approved = context.maskwright().inventories().approve(document.job(), by);
        context.maskwright().inventories().save(document, approved);
        Approval approval = requireNonNull(approved.approval());
        Counts counts = Inventory.of(approved).counts();
        return context.answer(
                () -> new ApprovalJson(approval.by(), new Time(approval.at()), approval.fingerprint(), counts),
                () -> InventoryText.counts(counts) + "\nApproved by " + approval.by() + " at "
                        + Words.localTime(approval.at()) + ".\nFingerprint: " + approval.fingerprint());
    }
}
