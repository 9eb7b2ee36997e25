package io.maskwright.core.masking.cipher;

/** A queue of numbers for FF1, each to be permuted among the numbers below its own size. */
final class Permutation {
    /** What one step does to a number. */
    enum Step {
        /** Plain FF1. */
        ENCRYPT,
        /** To the number whose ciphertext comes next. That joins all numbers in one random cycle, for twice the work. */
        SUCCESSOR
    }

    private static final int CACHE_BITS = 9;

    private final Ff1 cipher;
    private final Step step;
    private final long[] sizes;
    private final long[] tweaks;
    private final long[] values;
    private final int[] waiting;
    private final long[] cachedSizes = new long[1 << CACHE_BITS];
    private final Ff1.Prepared[] cached = new Ff1.Prepared[1 << CACHE_BITS];
    private int lanes;

    Permutation(byte[] key, int rounds, Step step, int capacity) {
        cipher = new Ff1(key, rounds, capacity);
        this.step = step;
        sizes = new long[capacity];
        tweaks = new long[capacity];
        values = new long[capacity];
        waiting = new int[capacity];
    }

    /** The ticket is any unused number below the capacity. */
    void add(int ticket, long size, long tweak, long value) {
        sizes[ticket] = size;
        tweaks[ticket] = tweak;
        values[ticket] = value;
        enqueue(ticket);
    }

    void run() {
        while (lanes > 0) {
            cipher.encrypt(lanes);
            if (step == Step.SUCCESSOR) {
                cipher.increment(lanes);
                cipher.decrypt(lanes);
            }
            unload();
        }
    }

    long result(int ticket) {
        return values[ticket];
    }

    /** A result between the size and the end of FF1's domain goes round again. */
    private void unload() {
        int finished = lanes;
        lanes = 0;
        for (int lane = 0; lane < finished; lane++) {
            int ticket = waiting[lane];
            values[ticket] = cipher.value(lane);
            if (values[ticket] >= sizes[ticket]) {
                enqueue(ticket);
            }
        }
    }

    private void enqueue(int ticket) {
        cipher.load(lanes, prepared(sizes[ticket]), tweaks[ticket], 0, values[ticket]);
        waiting[lanes++] = ticket;
    }

    private Ff1.Prepared prepared(long size) {
        int slot = (int) ((size * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - CACHE_BITS));
        if (cachedSizes[slot] != size) {
            cachedSizes[slot] = size;
            cached[slot] = cipher.prepare(Domain.around(size), Long.BYTES);
        }
        return cached[slot];
    }
}
