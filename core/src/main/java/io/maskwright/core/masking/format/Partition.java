package io.maskwright.core.masking.format;

import java.util.function.IntUnaryOperator;

/** Splits the values of a field of digits into parts that masking must not mix, such as valid and reserved codes. */
final class Partition {
    static final int MAX_PARTS = 8;

    private final int[] parts;
    private final int[] ranks;
    private final int[] sizes = new int[MAX_PARTS];
    private final int[][] members;

    /** Partitions the numbers below {@code limit}. */
    Partition(int limit, IntUnaryOperator partOf) {
        parts = new int[limit];
        ranks = new int[limit];
        members = new int[MAX_PARTS][limit];
        for (int value = 0; value < limit; value++) {
            int part = partOf.applyAsInt(value);
            parts[value] = part;
            ranks[value] = sizes[part]++;
            members[part][ranks[value]] = value;
        }
    }

    int part(int value) {
        return parts[value];
    }

    int rank(int value) {
        return ranks[value];
    }

    int size(int part) {
        return sizes[part];
    }

    int member(int part, int rank) {
        return members[part][rank];
    }
}
