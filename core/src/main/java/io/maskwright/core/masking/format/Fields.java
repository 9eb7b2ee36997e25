package io.maskwright.core.masking.format;

/** A number of three fields, masked as a whole: two that stay in their parts, then one that stays in a range. */
final class Fields {
    private final DigitRewrite owner;
    private final Field first = new Field();
    private final Field second = new Field();
    private long lowest;
    private long range;
    private int ticket;

    /** A value within a partition. */
    static final class Field {
        /** A field without digits. */
        static final Partition NONE = new Partition(1, value -> 0);

        private Partition partition = NONE;
        private int part;
        private int rank;

        void set(Partition in, long value) {
            partition = in;
            part = in.part((int) value);
            rank = in.rank((int) value);
        }

        int part() {
            return part;
        }

        int value() {
            return partition.member(part, rank);
        }

        private int size() {
            return partition.size(part);
        }
    }

    Fields(DigitRewrite owner) {
        this.owner = owner;
    }

    Field first() {
        return first;
    }

    Field second() {
        return second;
    }

    /** Submits the two fields as set, with a last one from {@code low} to below {@code limit}. */
    void submit(int layout, long last, long low, long limit) {
        lowest = low;
        range = limit - low;
        long tweak = ((long) layout * Partition.MAX_PARTS + first.part) * Partition.MAX_PARTS + second.part;
        long leading = (long) first.rank * second.size() + second.rank;
        ticket = owner.permute(range * first.size() * second.size(), tweak, leading * range + last - low);
    }

    /** Moves the first two fields to their masked values, and returns the last one's. */
    long collect() {
        long masked = owner.permuted(ticket);
        int leading = (int) (masked / range);
        first.rank = leading / second.size();
        second.rank = leading - first.rank * second.size();
        return lowest + masked - leading * range;
    }
}
