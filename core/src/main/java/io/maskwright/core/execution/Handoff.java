package io.maskwright.core.execution;

import static java.util.Objects.requireNonNull;

import io.maskwright.core.plan.UnitRewriter;
import io.maskwright.core.plumbing.Threads;
import io.maskwright.core.rows.RowBatch;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** Passes each batch to the next stage on another thread, so that reading, masking and writing overlap. At most one batch waits. */
final class Handoff implements Consumer<RowBatch>, AutoCloseable {
    /** A batch of this size is handled at once, so that no second one is read beside it. */
    private static final int LARGE_BYTES = UnitRewriter.LARGE_BYTES;

    private static final ExecutorService WRITERS =
            Executors.newCachedThreadPool(work -> Threads.daemon("maskwright-stage", work));

    private final Consumer<RowBatch> writer;
    private CompletableFuture<?> writing = CompletableFuture.completedFuture(null);

    Handoff(Consumer<RowBatch> writer) {
        this.writer = writer;
    }

    @Override
    public void accept(RowBatch batch) {
        drain();
        if (batch.size() >= LARGE_BYTES) {
            writer.accept(batch);
        } else {
            writing = CompletableFuture.runAsync(() -> writer.accept(batch), WRITERS);
        }
    }

    /** Waits until everything is written, and throws what writing threw. */
    void drain() {
        try {
            writing.join();
        } catch (CompletionException failed) {
            throw Threads.rethrow(requireNonNull(failed.getCause()));
        }
    }

    /** The connection must be idle before anyone rolls it back. */
    @Override
    public void close() {
        writing.exceptionally(alreadyFailing -> null).join();
    }
}
