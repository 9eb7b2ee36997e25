package io.maskwright.core.job;

import java.time.Instant;

/** A person's signature under an inventory. It holds for as long as the job has the same fingerprint. */
public record Approval(String by, Instant at, String fingerprint) {
    public enum State {
        UNAPPROVED,
        APPROVED,
        /** What is masked, kept or copied has been edited since. */
        VOID
    }

    public static Approval of(Job job, String by, Instant at) {
        return new Approval(by, at, InventoryFingerprint.of(job));
    }

    public static String fingerprintOf(Job job) {
        return InventoryFingerprint.of(job);
    }

    public static State stateOf(Job job) {
        if (job.approval() == null) {
            return State.UNAPPROVED;
        }
        return job.approval().fingerprint().equals(InventoryFingerprint.of(job)) ? State.APPROVED : State.VOID;
    }
}
