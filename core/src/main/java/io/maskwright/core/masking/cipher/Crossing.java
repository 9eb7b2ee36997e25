package io.maskwright.core.masking.cipher;

/**
 * A permutation with no fixed point, for the price of one FF1 encryption.
 *
 * <p>The numbers 2p and 2p+1 are pair p, and a secret coin for each pair says which is red and which is black. A number
 * goes to the pair that FF1 gives, with its colour in the tweak, and there takes the other colour. So it cannot stay
 * where it is, even in the rare pair that FF1 maps to itself. An odd last number is spliced in after a keyed one.
 */
final class Crossing {
    private final Permutation pairs;
    private final AesBlocks coins;
    private final RecentHashes splice;
    private final int[] tickets;
    private final long[] sizes;
    private final long[] tweaks;
    private final long[] values;
    private final long[] results;
    private int count;

    Crossing(Keys keys, long[] results) {
        this.results = results;
        int capacity = results.length;
        pairs = new Permutation(keys.forUse("pairs"), Ff1.STANDARD_ROUNDS, Permutation.Step.ENCRYPT, capacity);
        coins = new AesBlocks(keys.forUse("coins"), capacity);
        splice = new RecentHashes(keys.hash("splice"));
        tickets = new int[capacity];
        sizes = new long[capacity];
        tweaks = new long[capacity];
        values = new long[capacity];
    }

    /** The tweak's top bit is ignored. The result goes to {@code results} at the ticket, by the end of the run. */
    void add(int ticket, long size, long tweak, long value) {
        long paired = value;
        if (size % 2 != 0) {
            long last = size - 1;
            long beforeLast = (splice.hash(size, tweak << 1) >>> 1) % last;
            if (value == beforeLast) {
                results[ticket] = last;
                return;
            }
            paired = value == last ? beforeLast : value;
        }
        tickets[count] = ticket;
        sizes[count] = size;
        tweaks[count] = tweak << 1;
        values[count] = paired;
        coins.setHigh(count, tweak << 1);
        coins.setLow(count, paired >> 1);
        count++;
    }

    void run() {
        coins.encrypt(count);
        for (int i = 0; i < count; i++) {
            long colour = (values[i] ^ coins.high(i)) & 1;
            tweaks[i] |= colour;
            pairs.add(i, sizes[i] >> 1, tweaks[i], values[i] >> 1);
        }
        pairs.run();
        for (int i = 0; i < count; i++) {
            coins.setLow(i, pairs.result(i));
        }
        coins.encrypt(count);
        for (int i = 0; i < count; i++) {
            results[tickets[i]] = (pairs.result(i) << 1) | (~(tweaks[i] ^ coins.high(i)) & 1);
        }
        count = 0;
    }
}
