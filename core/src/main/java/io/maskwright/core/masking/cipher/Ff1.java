package io.maskwright.core.masking.cipher;

/**
 * FF1 (NIST SP 800-38G) on many values at once, each in a lane with its own domain and tweak. A round is one AES call
 * for all lanes, which is several times faster than a call for each.
 */
final class Ff1 {
    static final int STANDARD_ROUNDS = 10;

    // A lane's fields lie together in one array, so that a round reads one cache line for it.
    private static final int LEFT = 0;
    private static final int RIGHT = 1;
    private static final int HALF = 2;
    private static final int RECIPROCAL = 3;
    private static final int ROUND_SHIFT = 4;
    private static final int CONSTANT = 5;
    private static final int FIELDS = 8;

    private final AesBlocks aes;
    private final AesBlocks header;
    private final int rounds;
    private final long[] state;

    /** A domain and a tweak length, with the encryption of the standard's block P, which depends on nothing else. */
    record Prepared(Domain domain, int halfBits, long macHigh, long macLow) {}

    /** The number of rounds is even. */
    Ff1(byte[] key, int rounds, int capacity) {
        aes = new AesBlocks(key, capacity);
        header = new AesBlocks(key, 1);
        this.rounds = rounds;
        state = new long[capacity * FIELDS];
    }

    /** The tweak is at most 11 bytes long, so that a round's input is one block. */
    Prepared prepare(Domain domain, int tweakLength) {
        header.setHigh(
                0, (0x010201L << 40) | ((long) domain.radix() << 16) | (STANDARD_ROUNDS << 8) | (domain.length() / 2));
        header.setLow(0, ((long) domain.length() << 32) | tweakLength);
        header.encrypt(1);
        return new Prepared(domain, domain.halfBits(), header.high(0), header.low(0));
    }

    /** Fills a lane. The tweak is left-aligned in two big-endian words. */
    void load(int lane, Prepared prepared, long tweakHigh, long tweakLow, long value) {
        int at = lane * FIELDS;
        long half = prepared.domain().half();
        long left = value / half;
        state[at + LEFT] = left;
        state[at + RIGHT] = value - left * half;
        state[at + HALF] = half;
        state[at + RECIPROCAL] = prepared.domain().reciprocal();
        state[at + ROUND_SHIFT] = prepared.halfBits();
        state[at + CONSTANT] = prepared.macLow() ^ tweakLow;
        aes.setHigh(lane, prepared.macHigh() ^ tweakHigh);
    }

    void encrypt(int lanes) {
        feed(lanes, RIGHT, 0);
        for (int round = 0; round < rounds; round++) {
            aes.encrypt(lanes);
            mix(lanes, round % 2 == 0 ? LEFT : RIGHT, false, round + 1);
        }
    }

    void decrypt(int lanes) {
        feed(lanes, LEFT, rounds - 1);
        for (int round = rounds - 1; round >= 0; round--) {
            aes.encrypt(lanes);
            mix(lanes, round % 2 == 0 ? LEFT : RIGHT, true, round - 1);
        }
    }

    /** Adds one to each value, wrapping at the end of its domain. */
    void increment(int lanes) {
        for (int at = 0; at < lanes * FIELDS; at += FIELDS) {
            state[at + RIGHT] = wrap(state[at + RIGHT] + 1, state[at + HALF]);
            if (state[at + RIGHT] == 0) {
                state[at + LEFT] = wrap(state[at + LEFT] + 1, state[at + HALF]);
            }
        }
    }

    long value(int lane) {
        int at = lane * FIELDS;
        return state[at + LEFT] * state[at + HALF] + state[at + RIGHT];
    }

    private void feed(int lanes, int side, long round) {
        for (int lane = 0; lane < lanes; lane++) {
            aes.setLow(lane, roundInput(lane * FIELDS, round) ^ state[lane * FIELDS + side]);
        }
    }

    /** Adds the round's output to one side or subtracts it, and feeds that to the next round. */
    private void mix(int lanes, int side, boolean subtract, long nextRound) {
        for (int lane = 0; lane < lanes; lane++) {
            int at = lane * FIELDS;
            long modulus = state[at + HALF];
            long reciprocal = state[at + RECIPROCAL];
            long random = aes.high(lane);
            // The unsigned high product is the quotient, or one less.
            long quotient = Math.multiplyHigh(random, reciprocal) + ((random >> 63) & reciprocal);
            long step = wrap(random - quotient * modulus, modulus);
            long mixed = wrap(state[at + side] + (subtract ? modulus - step : step), modulus);
            state[at + side] = mixed;
            aes.setLow(lane, roundInput(at, nextRound) ^ mixed);
        }
    }

    private long roundInput(int at, long round) {
        return state[at + CONSTANT] ^ (round << (int) state[at + ROUND_SHIFT]);
    }

    /** Reduces a value below twice the modulus, without a branch that would be mispredicted half the time. */
    static long wrap(long value, long modulus) {
        long less = value - modulus;
        return less + ((less >> 63) & modulus);
    }
}
