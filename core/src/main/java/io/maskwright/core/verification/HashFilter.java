package io.maskwright.core.verification;

/** A Bloom filter of hashes, with each one's bits in a single word. It is filled by any threads, and only then asked. */
final class HashFilter {
    private static final int MOST_WORDS = 2 << 20;

    private final long[] words;

    HashFilter(long expected) {
        words = new long[Integer.highestOneBit((int) Math.min(MOST_WORDS, expected / 2 + 1))];
    }

    /** Adds the first word of each pair. Taking many at once lets their waits for memory overlap. */
    synchronized void addAll(long[] pairs, int size) {
        for (int at = 0; at < size; at += 2) {
            words[word(pairs[at])] |= bits(pairs[at]);
        }
    }

    boolean mayHold(long hash) {
        return (words[word(hash)] & bits(hash)) == bits(hash);
    }

    private int word(long hash) {
        return (int) (hash >>> 24) & (words.length - 1);
    }

    private static long bits(long hash) {
        return 1L << hash | 1L << (hash >>> 6) | 1L << (hash >>> 12) | 1L << (hash >>> 18);
    }
}
