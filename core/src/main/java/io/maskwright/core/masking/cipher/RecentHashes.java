package io.maskwright.core.masking.cipher;

/** Hashes pairs of words, and remembers the latest, for inputs that mostly repeat. */
final class RecentHashes {
    private static final int SLOT_BITS = 10;
    private static final int SLOT_WORDS = 3;
    private static final long SPREAD = 0x9E3779B97F4A7C15L;

    private final SipHash hash;

    /** Made when first needed. A slot holds a pair and its hash. */
    private long[] slots = {};

    RecentHashes(SipHash hash) {
        this.hash = hash;
    }

    /** The words are not both zero, as those of an empty slot are. */
    long hash(long first, long second) {
        if (slots.length == 0) {
            slots = new long[SLOT_WORDS << SLOT_BITS];
        }
        int slot = SLOT_WORDS * (int) (((first ^ second) * SPREAD) >>> (Long.SIZE - SLOT_BITS));
        if (slots[slot] != first || slots[slot + 1] != second) {
            slots[slot] = first;
            slots[slot + 1] = second;
            slots[slot + 2] = hash.hash(first, second);
        }
        return slots[slot + 2];
    }
}
