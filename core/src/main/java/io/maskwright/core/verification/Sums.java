package io.maskwright.core.verification;

import java.util.Arrays;
import java.util.stream.LongStream;

/** Keyed sums over a table's rows, which do not depend on their order. Any number of threads may add to them. */
final class Sums {
    private static final int ROWS_PER_BUCKET = 64;
    private static final int MOST_BUCKETS = 4096;

    private final Pairing pairing;
    private final long[] values;
    private final long[] placed;
    /** Whole rows, shared out by their identity, so that a closer look can leave most of them aside. */
    private final long[] buckets;

    private long rows;
    private long identities;

    Sums(Pairing pairing, long expectedRows) {
        this.pairing = pairing;
        this.values = new long[pairing.width()];
        this.placed = new long[pairing.width()];
        this.buckets =
                new long[Integer.highestOneBit((int) Math.min(MOST_BUCKETS, expectedRows / ROWS_PER_BUCKET + 1))];
    }

    synchronized void add(long[] hashes, int count) {
        int width = values.length;
        boolean keyed = pairing.keyed();
        for (int row = 0; row < count; row++) {
            if (!pairing.counts(hashes, row)) {
                continue;
            }
            rows++;
            long identity = pairing.identity(hashes, row);
            long place = Pairing.mix(identity);
            long whole = 0;
            for (int column = 0; column < width; column++) {
                long term = Pairing.term(hashes[row * width + column], column);
                values[column] += term;
                placed[column] += Pairing.mix(keyed ? place + term : identity - term);
                whole += term;
            }
            identities += place;
            buckets[bucket(identity)] += Pairing.mix(whole + 1);
        }
    }

    synchronized boolean sameAs(Sums other) {
        return rows == other.rows && Arrays.equals(buckets, other.buckets);
    }

    /** Whether a row with this identity may be one of those in which the two differ. */
    boolean mayDiffer(Sums other, long identity) {
        return buckets[bucket(identity)] != other.buckets[bucket(identity)];
    }

    synchronized Totals totals() {
        return new Totals(
                rows,
                identities,
                LongStream.of(values).boxed().toList(),
                LongStream.of(placed).boxed().toList());
    }

    private int bucket(long identity) {
        return (int) identity & (buckets.length - 1);
    }
}
