package io.maskwright.core.execution;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.Target;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.library.Library;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.problem.Advice;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.verification.Evidence;
import io.maskwright.core.verification.Proofs;
import io.maskwright.core.verification.Receipt;
import io.maskwright.core.verification.Subject;
import io.maskwright.core.verification.Verification;
import io.maskwright.core.verification.Verifier;
import io.maskwright.core.workspace.AuditLog;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Executions;
import io.maskwright.core.workspace.Progress;
import io.maskwright.core.workspace.Status;
import io.maskwright.core.workspace.Workspace;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** One verification of an execution's target. One thread calls {@link #execute}; any other may watch or cancel it. */
public final class VerifyRun {
    private static final String CHECK = "Verify";

    private final Execution execution;
    private final Executions executions;
    private final Proofs proofs;
    private final Library library;
    private final Path workspace;
    private final Evidence evidence;
    private final RunContext run;
    private String by = AuditLog.localUser();

    /** @param job as it ran, with the logins of today */
    VerifyRun(Execution execution, Job job, Workspace workspace, Library library) {
        this.execution = execution;
        this.executions = workspace.executions();
        this.proofs = new Proofs(workspace.archive());
        this.library = library;
        this.workspace = workspace.folder();
        Receipt receipt = receipt();
        MaskingKey key = library.keys().keyFor(receipt.keyFingerprint());
        this.evidence = receipt.open(key);
        this.run = RunContext.of(job, RunOptions.DEFAULT, key, workspace.folder(), message -> {});
    }

    /** Names who asks, where that is not the local user. */
    public VerifyRun by(String name) {
        by = name;
        return this;
    }

    /**
     * Verifies, and adds the result to the execution's record. It changes neither database.
     *
     * @throws Refusal if a run is writing the target
     * @throws MaskwrightException if the target cannot be reached, or the work is cancelled
     */
    public Verification execute() {
        try (Databases databases = new Databases(run.job(), library, run.cancellation())) {
            requireIdle(databases.target());
            Map<String, Long> rewritten = rewritten();
            Verification verification = new Verifier(
                            new Subject(
                                    execution.id(),
                                    by,
                                    run.job(),
                                    evidence,
                                    run.key(),
                                    workspace,
                                    rewritten,
                                    run.cancellation()),
                            new RunSides(run, evidence.plan(), databases, null))
                    .verify();
            // A run that began meanwhile would have shown as faults.
            requireIdle(databases.target());
            if (!rewritten.equals(rewritten())) {
                throw busy();
            }
            proofs.add(verification);
            return verification;
        } catch (MaskwrightException failure) {
            run.cancellation().check();
            throw failure;
        }
    }

    /** Returns at once. */
    public void cancel() {
        run.cancellation().cancel();
    }

    /** Only its activity is filled in. Never blocks, and does no I/O. */
    public Progress progress() {
        return run.board().snapshot();
    }

    private Receipt receipt() {
        String subject = "Execution " + execution.id();
        if (execution.status().active()) {
            throw new Refusal(CHECK, subject + " is running. Verify it when it has ended.");
        }
        Optional<Receipt> receipt = proofs.receipt(execution);
        if (execution.status() == Status.SUCCEEDED) {
            return receipt.orElseThrow(() -> new Refusal(
                    CHECK, subject + " was run by a Maskwright that kept nothing to verify it by. Run the job again."));
        }
        return receipt.filter(found -> execution.restartable())
                .orElseThrow(() -> new Refusal(
                        CHECK,
                        subject + " has no finished target to verify. "
                                + (execution.restartable()
                                        ? Advice.FINISH.about(execution.id())
                                        : "Run the job again.")));
    }

    private static void requireIdle(Target target) {
        if (target.heldByAnother()) {
            throw busy();
        }
    }

    private static Refusal busy() {
        return new Refusal(CHECK, "A run is writing the target. Verify when it has ended.");
    }

    private Map<String, Long> rewritten() {
        Instant ended = requireNonNullElse(execution.endTime(), execution.createTime());
        Map<String, Long> tables = new HashMap<>();
        executions.list().stream()
                .filter(other -> other.id() != execution.id()
                        && other.progress().tasks().stream()
                                .anyMatch(task -> task.name().equals("Load") && task.status() != Status.PENDING)
                        && other.target().equals(execution.target())
                        && requireNonNullElse(other.endTime(), Instant.MAX).isAfter(ended))
                .forEach(other ->
                        other.progress().tables().forEach(table -> tables.putIfAbsent(table.target(), other.id())));
        return tables;
    }
}
