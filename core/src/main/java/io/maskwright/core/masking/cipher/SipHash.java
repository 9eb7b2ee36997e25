package io.maskwright.core.masking.cipher;

/** SipHash-2-4, the keyed function behind every pick. One thread uses an instance at a time. */
public final class SipHash {
    private final long key0;
    private final long key1;
    private long secondWord;

    public SipHash(byte[] key) {
        key0 = Words.get(key, 0);
        key1 = Words.get(key, Long.BYTES);
    }

    /** Scales the low 32 bits of a hash to a number from 0 to {@code bound - 1}. */
    public static int below(int bound, long bits) {
        return (int) (((bits & 0xFFFF_FFFFL) * bound) >>> 32);
    }

    /** The hash of two little-endian words. */
    public long hash(long first, long second) {
        State state = new State(key0, key1, false);
        state.absorb(first);
        state.absorb(second);
        return state.finish(0, 2 * Long.BYTES, false);
    }

    public long hash(byte[] bytes, int start, int end) {
        return hash(bytes, start, end, false);
    }

    /** The first word of the 128-bit variant. The second is then in {@link #secondWord}. */
    public long hash128(byte[] bytes, int start, int end) {
        return hash(bytes, start, end, true);
    }

    public long secondWord() {
        return secondWord;
    }

    // The compiler keeps a state that does not escape in registers.
    private long hash(byte[] bytes, int start, int end, boolean wide) {
        State state = new State(key0, key1, wide);
        int at = start;
        while (end - at >= Long.BYTES) {
            state.absorb(Words.get(bytes, at));
            at += Long.BYTES;
        }
        long firstWord = state.finish(Words.getPartial(bytes, at, end), end - start, wide);
        if (wide) {
            state.v1 ^= 0xdd;
            secondWord = state.squeeze();
        }
        return firstWord;
    }

    private static final class State {
        private long v0;
        private long v1;
        private long v2;
        private long v3;

        State(long key0, long key1, boolean wide) {
            v0 = key0 ^ 0x736f6d6570736575L;
            v1 = key1 ^ 0x646f72616e646f6dL ^ (wide ? 0xee : 0);
            v2 = key0 ^ 0x6c7967656e657261L;
            v3 = key1 ^ 0x7465646279746573L;
        }

        void absorb(long message) {
            v3 ^= message;
            round();
            round();
            v0 ^= message;
        }

        /** Takes the bytes that filled no word, and gives the hash's first word. */
        long finish(long rest, long length, boolean wide) {
            absorb(rest | (length << 56));
            v2 ^= wide ? 0xee : 0xff;
            return squeeze();
        }

        long squeeze() {
            absorb(0);
            absorb(0);
            return v0 ^ v1 ^ v2 ^ v3;
        }

        private void round() {
            v0 += v1;
            v2 += v3;
            v1 = Long.rotateLeft(v1, 13) ^ v0;
            v3 = Long.rotateLeft(v3, 16) ^ v2;
            v0 = Long.rotateLeft(v0, 32) + v3;
            v2 += v1;
            v1 = Long.rotateLeft(v1, 17) ^ v2;
            v3 = Long.rotateLeft(v3, 21) ^ v0;
            v2 = Long.rotateLeft(v2, 32);
        }
    }
}
