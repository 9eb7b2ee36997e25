package io.maskwright.core.inventory;

import io.maskwright.core.job.Approval;
import io.maskwright.core.job.Decision;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobDocument;
import io.maskwright.core.job.Review;
import io.maskwright.core.problem.UsageException;
import io.maskwright.core.workspace.AuditLog;
import io.maskwright.core.workspace.JobVersions;
import io.maskwright.core.workspace.Workspace;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;

/** Saves and approves the inventories of job files. */
public final class Inventories {
    private final JobVersions versions;
    private final AuditLog audit;

    /** The earlier version is where the workspace keeps what the file said before, and empty if nothing changed. */
    public record Saved(JobDocument document, Optional<Path> earlierVersion) {}

    public Inventories(Workspace workspace) {
        this.versions = workspace.jobVersions();
        this.audit = workspace.audit();
    }

    /** The job, {@link #signed}, once the workspace has the approval on record. */
    public Job approve(Job job, String by) {
        Job approved = signed(job, by);
        audit.record(
                by.strip(),
                AuditLog.Action.APPROVAL,
                job.name(),
                null,
                "Inventory " + Approval.fingerprintOf(approved) + ", logged in as " + AuditLog.localUser() + ".");
        return approved;
    }

    /**
     * The job, signed as it stands. Signing counts as a review of every changed column.
     *
     * @throws Refusal while a column is undecided, or is flagged and kept without a reason
     */
    public static Job signed(Job job, String by) {
        if (by.isBlank()) {
            throw new UsageException("An approval needs the name of who gives it.");
        }
        Inventory inventory = Inventory.of(job);
        Objections objections = new Objections();
        for (InventoryRow row : inventory.rows()) {
            if (row.decision() == Decision.UNDECIDED) {
                objections.add(row.column() + " is undecided. Mask it or keep it before you approve.");
            } else if (row.lacksReason()) {
                objections.add(row.column() + " is flagged and kept. Give the reason before you approve.");
            }
        }
        objections.refuseIfAny();
        Job reviewed = inventory
                .replacing(row -> row.with(row.decision(), Review.Change.NONE))
                .applyTo(job);
        return reviewed.withApproval(
                Approval.of(reviewed, by.strip(), Instant.now().truncatedTo(ChronoUnit.SECONDS)));
    }

    /** Rewrites the file, as {@link JobDocument#save} does, once the workspace holds its earlier version. */
    public Saved save(JobDocument document, Job edited) {
        if (edited.equals(document.job())) {
            return new Saved(document, Optional.empty());
        }
        Path earlier = versions.keep(document.file(), document.job());
        return new Saved(document.save(edited), Optional.of(earlier));
    }
}
