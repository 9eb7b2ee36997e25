package io.maskwright.core.masking.cipher;

import org.jspecify.annotations.Nullable;

/**
 * Keyed permutations of the numbers below a size, with no fixed point: {@link #add} numbers, {@link #run}, then read
 * each {@link #result}.
 *
 * <p>A number maps to the one whose FF1 ciphertext comes next. That joins all numbers in one random cycle, so none maps
 * to itself, and applying the permutation again until the result lies in some subset permutes that subset, again with
 * no fixed point.
 */
public final class Derangement {
    /** How many numbers one run takes. */
    public static final int CAPACITY = 512;

    private static final long FF1_MIN_SIZE = 1_000_000;
    /** The attacks that rule out FF1 on small domains need data that grows exponentially with the rounds. */
    private static final int SMALL_DOMAIN_ROUNDS = 30;

    private static final int CACHE_BITS = 6;

    private final long[] sizes = new long[CAPACITY];
    private final long[] tweaks = new long[CAPACITY];
    private final long[] values = new long[CAPACITY];
    private final long[] cachedSizes = new long[1 << CACHE_BITS];
    private final Domain[] cachedDomains = new Domain[1 << CACHE_BITS];
    private final Keys keys;
    private final Queue standard = new Queue("ff1", Ff1.STANDARD_ROUNDS);
    private final Queue small = new Queue("small-domain", SMALL_DOMAIN_ROUNDS);
    private int count;

    public Derangement(Keys keys) {
        this.keys = keys;
    }

    /**
     * Queues a number for the permutation that the size and the tweak select. A size of 1 gives the number back.
     *
     * @return the ticket for its result, valid until the next number is added after the run
     */
    public int add(long size, long tweak, long value) {
        sizes[count] = size;
        tweaks[count] = tweak;
        values[count] = value;
        if (size > 1) {
            Queue queue = size < FF1_MIN_SIZE ? small : standard;
            queue.tickets[queue.waiting++] = count;
        }
        return count++;
    }

    public void run() {
        standard.drain();
        small.drain();
        count = 0;
    }

    public long result(int ticket) {
        return values[ticket];
    }

    private Domain domainAround(long size) {
        int slot = (int) ((size * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - CACHE_BITS));
        if (cachedSizes[slot] != size) {
            cachedSizes[slot] = size;
            cachedDomains[slot] = Domain.around(size);
        }
        return cachedDomains[slot];
    }

    /** The numbers that wait for one of the two ciphers. */
    private final class Queue {
        private final int[] tickets = new int[CAPACITY];
        private final String keyUse;
        private final int rounds;
        private @Nullable Ff1 cipher;
        private int waiting;

        Queue(String keyUse, int rounds) {
            this.keyUse = keyUse;
            this.rounds = rounds;
        }

        void drain() {
            while (waiting > 0) {
                if (cipher == null) {
                    cipher = new Ff1(keys.forUse(keyUse), rounds, CAPACITY);
                }
                load(cipher);
                cipher.encrypt();
                cipher.increment();
                cipher.decrypt();
                unload(cipher);
            }
        }

        private void load(Ff1 ff1) {
            for (int lane = 0; lane < waiting; lane++) {
                int ticket = tickets[lane];
                ff1.load(lane, domainAround(sizes[ticket]), tweaks[ticket], 0, Long.BYTES, values[ticket]);
            }
            ff1.start(waiting);
        }

        /** A result between the size and the end of the domain goes round again. */
        private void unload(Ff1 ff1) {
            int outside = 0;
            for (int lane = 0; lane < waiting; lane++) {
                int ticket = tickets[lane];
                values[ticket] = ff1.value(lane);
                if (values[ticket] >= sizes[ticket]) {
                    tickets[outside++] = ticket;
                }
            }
            waiting = outside;
        }
    }
}
