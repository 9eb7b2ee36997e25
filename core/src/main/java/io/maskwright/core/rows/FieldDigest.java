package io.maskwright.core.rows;

import java.util.List;
import java.util.function.Consumer;

/**
 * A digest of chosen columns that does not depend on the order of the rows, so that what was written to a table can be
 * compared with what it holds later. Digests of parts add up to that of the whole.
 */
public final class FieldDigest implements Consumer<RowBatch> {
    private static final long MIX = 0x9e3779b97f4a7c15L;

    private final boolean[] chosen;
    private long sum;

    public FieldDigest(List<String> columns, List<String> digested) {
        chosen = new boolean[columns.size()];
        digested.forEach(name -> chosen[columns.indexOf(name)] = true);
    }

    @Override
    public void accept(RowBatch batch) {
        byte[] bytes = batch.bytes();
        int at = 0;
        for (int row = 0; row < batch.rows(); row++) {
            at += RowBatch.ROW_HEADER;
            for (boolean digested : chosen) {
                int end = RowBatch.skipField(bytes, at);
                if (digested) {
                    sum += hash(bytes, at + RowBatch.FIELD_HEADER, end);
                }
                at = end;
            }
        }
    }

    public long value() {
        return sum;
    }

    private static long hash(byte[] bytes, int start, int paddedEnd) {
        int end = paddedEnd;
        // The database pads CHAR values.
        while (end > start && bytes[end - 1] == ' ') {
            end--;
        }
        long hash = (long) end - start;
        int at = start;
        for (; at + Long.BYTES <= end; at += Long.BYTES) {
            hash = Long.rotateLeft((hash ^ RowBatch.longAt(bytes, at)) * MIX, 29);
        }
        long tail = 0;
        for (; at < end; at++) {
            tail = tail << Byte.SIZE | (bytes[at] & 0xff);
        }
        hash = (hash ^ tail) * MIX;
        return hash ^ hash >>> 32;
    }
}
