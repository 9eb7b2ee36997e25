package io.maskwright.core.rows;

import java.util.function.Consumer;

/** Gathers rows into batches of about a given size, and hands each on when it is full. */
public final class Batcher {
    private static final int FIRST_CAPACITY = 16 * 1024;

    private final int batchBytes;
    private final Consumer<RowBatch> sink;
    private RowBatch batch;

    public Batcher(int batchBytes, Consumer<RowBatch> sink) {
        this.batchBytes = batchBytes;
        this.sink = sink;
        // Most tables are small, and should not pay for a full batch.
        this.batch = new RowBatch(Math.min(batchBytes, FIRST_CAPACITY));
    }

    /** The batch to write the next row into, field by field. */
    public RowBatch next() {
        if (batch.room() < batch.size() / Math.max(1, batch.rows()) * 2 || batch.size() >= batchBytes) {
            flush();
        }
        return batch;
    }

    /** Adds a row that is already in the batch's layout. A large one becomes a batch without being copied. */
    public void addRow(byte[] row, int start) {
        int length = row.length - start;
        if (length > batch.room()) {
            flush();
        }
        if (start == 0 && length > batchBytes) {
            sink.accept(new RowBatch(row, 1));
        } else {
            batch.put(row, start, length);
            batch.countRows(1);
        }
    }

    public void flush() {
        if (batch.rows() > 0) {
            RowBatch full = batch;
            batch = new RowBatch(batchBytes);
            sink.accept(full);
        }
    }
}
