package io.maskwright.core.masking.format;

import io.maskwright.core.masking.cipher.Derangement;
import io.maskwright.core.masking.text.Ascii;
import java.util.SortedSet;
import java.util.TreeSet;

/** An integer of up to 64 bits. Keeps its sign, its number of digits and its side of every integer type's limits. */
final class IntegerRewrite implements Rewrite {
    /** The largest magnitude of each range, unsigned and ascending. Zero is a range of its own. */
    private static final long[] POSITIVE_ENDS = rangeEnds(false);

    private static final long[] NEGATIVE_ENDS = rangeEnds(true);

    private final Derangement derangement;
    private byte[] bytes = {};
    private boolean negative;
    private int first;
    private int end;
    private long lowest;
    private int ticket;

    IntegerRewrite(Derangement derangement) {
        this.derangement = derangement;
    }

    @Override
    public boolean read(byte[] text, int from, int to) {
        bytes = text;
        negative = text[from] == '-';
        first = negative ? from + 1 : from;
        end = to;
        return true;
    }

    @Override
    public void submit() {
        long magnitude = Ascii.number(bytes, first, end);
        long[] ends = negative ? NEGATIVE_ENDS : POSITIVE_ENDS;
        int range = 0;
        while (Long.compareUnsigned(magnitude, ends[range]) > 0) {
            range++;
        }
        lowest = range == 0 ? 0 : ends[range - 1] + 1;
        ticket = derangement.add(ends[range] - lowest + 1, negative ? -range : range, magnitude - lowest);
    }

    @Override
    public boolean write() {
        Ascii.setNumber(bytes, first, end, lowest + derangement.result(ticket));
        return true;
    }

    private static long[] rangeEnds(boolean negative) {
        SortedSet<Long> ends = new TreeSet<>(Long::compareUnsigned);
        long power = 1;
        for (int digits = 0; digits < 20; digits++) {
            ends.add(power - 1);
            power *= 10;
        }
        for (int bits : new int[] {8, 16, 24, 32, 64}) {
            long signedLimit = 1L << (bits - 1);
            if (negative) {
                ends.add(signedLimit);
            } else {
                ends.add(signedLimit - 1);
                ends.add(2 * signedLimit - 1);
            }
        }
        ends.add(-1L);
        return ends.stream().mapToLong(Long::longValue).toArray();
    }
}
