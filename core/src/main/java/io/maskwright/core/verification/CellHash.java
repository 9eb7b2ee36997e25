package io.maskwright.core.verification;

import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.rows.RowBatch;

/**
 * A keyed hash of a cell, several times quicker than a cryptographic one. It tells values apart, and its results are
 * stored only encrypted.
 */
record CellHash(long first, long second) {
    static CellHash of(MaskingKey key) {
        byte[] words = key.derive("verification/1");
        return new CellHash(RowBatch.longAt(words, 0), RowBatch.longAt(words, Long.BYTES));
    }

    long hash(byte[] bytes, int start, int end) {
        long state = fold(first + (end - start));
        int at = start;
        for (; end - at > Long.BYTES; at += Long.BYTES) {
            state = fold(state ^ RowBatch.longAt(bytes, at));
        }
        return fold(fold(state ^ tail(bytes, at, end)) + first);
    }

    private long fold(long word) {
        long factor = second | 1;
        return word * factor ^ Math.multiplyHigh(word, factor);
    }

    /** The last eight bytes or fewer, as a number. */
    private static long tail(byte[] bytes, int at, int end) {
        if (at < end && at + Long.BYTES <= bytes.length) {
            return RowBatch.longAt(bytes, at) >>> (Byte.SIZE * (Long.BYTES - (end - at)));
        }
        long word = 0;
        for (int next = at; next < end; next++) {
            word = word << Byte.SIZE | (bytes[next] & 0xff);
        }
        return word;
    }
}
