package io.maskwright.core.schema;

/** An estimate of a table's rows, the bytes that they take, and the bytes with indexes included. */
public record TableSize(long rows, long bytes, long bytesWithIndexes) {
    public static final TableSize EMPTY = new TableSize(0, 0, 0);
}
