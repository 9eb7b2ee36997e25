package io.maskwright.core.verification;

import io.maskwright.core.store.Json;
import io.maskwright.core.workspace.Archive;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Status;
import java.util.List;
import java.util.Optional;

/** The receipts and verifications that a workspace keeps for its executions. */
public record Proofs(Archive archive) {
    private static final String RECEIPT = "receipt";
    private static final String VERIFICATION = "verification";

    public void add(long executionId, Receipt receipt) {
        archive.add(executionId, RECEIPT, Json.write(receipt));
    }

    public void add(Verification verification) {
        archive.add(verification.executionId(), VERIFICATION, Json.write(verification));
    }

    /** Empty unless the target was finished, and no further attempt has worked on it since. */
    public Optional<Receipt> receipt(Execution execution) {
        return archive.latest(execution.id(), RECEIPT)
                .map(text -> Json.read(text, Receipt.class))
                .filter(receipt -> execution.status() == Status.SUCCEEDED
                        || receipt.attempt() == execution.attempts().size());
    }

    /** The latest verification of the target that the {@link #receipt} describes. */
    public Optional<Verification> latest(Execution execution) {
        return archive.latestAfter(execution.id(), VERIFICATION, RECEIPT)
                .filter(text -> execution.status() == Status.SUCCEEDED
                        || receipt(execution).isPresent())
                .map(text -> Json.read(text, Verification.class));
    }

    /** Oldest first. */
    public List<Verification> all(long executionId) {
        return archive.all(executionId, VERIFICATION).stream()
                .map(text -> Json.read(text, Verification.class))
                .toList();
    }
}
