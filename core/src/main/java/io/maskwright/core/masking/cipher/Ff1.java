package io.maskwright.core.masking.cipher;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.security.GeneralSecurityException;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;

/**
 * FF1 (NIST SP 800-38G) on many values at once, each in a lane with its own domain and tweak. A round is one AES call
 * for all lanes, which is several times faster than a call for each.
 */
final class Ff1 {
    static final int STANDARD_ROUNDS = 10;

    private static final int BLOCK = 16;
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

    private final Cipher aes;
    private final int rounds;
    private final byte[] input;
    private final byte[] output;
    private final long[] left;
    private final long[] right;
    private final long[] half;
    private final long[] reciprocal;
    private final int[] halfBits;
    private final long[] constantHigh;
    private final long[] constantLow;
    private int lanes;

    /** The number of rounds is even. */
    // ECB is the bare block function here, which is what FF1 calls for.
    @SuppressWarnings("InsecureCryptoUsage")
    Ff1(byte[] key, int rounds, int capacity) {
        try {
            aes = Cipher.getInstance("AES/ECB/NoPadding");
            aes.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(key, "AES"));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every JDK has AES", e);
        }
        this.rounds = rounds;
        input = new byte[capacity * BLOCK];
        output = new byte[capacity * BLOCK];
        left = new long[capacity];
        right = new long[capacity];
        half = new long[capacity];
        reciprocal = new long[capacity];
        halfBits = new int[capacity];
        constantHigh = new long[capacity];
        constantLow = new long[capacity];
    }

    /** Fills a lane. The tweak is left-aligned in two big-endian words, and at most 11 bytes long. */
    void load(int lane, Domain domain, long tweakHigh, long tweakLow, int tweakLength, long value) {
        half[lane] = domain.half();
        reciprocal[lane] = domain.reciprocal();
        halfBits[lane] = domain.halfBits();
        left[lane] = value / domain.half();
        right[lane] = value - left[lane] * domain.half();
        constantHigh[lane] = tweakHigh;
        constantLow[lane] = tweakLow;
        // The standard's block P.
        long header =
                (0x010201L << 40) | ((long) domain.radix() << 16) | (STANDARD_ROUNDS << 8) | (domain.length() / 2);
        put(lane * BLOCK, header);
        put(lane * BLOCK + Long.BYTES, ((long) domain.length() << 32) | tweakLength);
    }

    /** Readies the first {@code count} lanes, by working out the part of the CBC-MAC that all rounds share. */
    void start(int count) {
        lanes = count;
        encryptBlocks();
        for (int lane = 0; lane < count; lane++) {
            put(lane * BLOCK, constantHigh[lane] ^ get(lane * BLOCK));
            constantLow[lane] ^= get(lane * BLOCK + Long.BYTES);
        }
    }

    void encrypt() {
        feed(right, 0);
        for (int round = 0; round < rounds; round++) {
            encryptBlocks();
            mix(round % 2 == 0 ? left : right, 0, round + 1);
        }
    }

    void decrypt() {
        feed(left, rounds - 1);
        for (int round = rounds - 1; round >= 0; round--) {
            encryptBlocks();
            mix(round % 2 == 0 ? left : right, -1, round - 1);
        }
    }

    /** Adds one to each value, wrapping at the end of its domain. */
    void increment() {
        for (int lane = 0; lane < lanes; lane++) {
            long carry = (half[lane] - 2 - right[lane]) >>> 63;
            right[lane] = wrap(right[lane] + 1, half[lane]);
            left[lane] = wrap(left[lane] + carry, half[lane]);
        }
    }

    long value(int lane) {
        return left[lane] * half[lane] + right[lane];
    }

    private void feed(long[] source, long round) {
        for (int lane = 0; lane < lanes; lane++) {
            feed(lane, source[lane], round);
        }
    }

    private void feed(int lane, long value, long round) {
        put(lane * BLOCK + Long.BYTES, constantLow[lane] ^ (round << halfBits[lane]) ^ value);
    }

    /** Adds the round's output to a half ({@code sign} 0) or subtracts it (-1), and feeds that to the next round. */
    private void mix(long[] target, long sign, long nextRound) {
        for (int lane = 0; lane < lanes; lane++) {
            long modulus = half[lane];
            long random = get(lane * BLOCK);
            // The unsigned high product is the quotient, or one less.
            long quotient = Math.multiplyHigh(random, reciprocal[lane]) + ((random >> 63) & reciprocal[lane]);
            long step = wrap(random - quotient * modulus, modulus);
            long mixed = wrap(target[lane] + ((step ^ sign) - sign) + (modulus & sign), modulus);
            target[lane] = mixed;
            feed(lane, mixed, nextRound);
        }
    }

    /** Reduces a value below twice the modulus, without a branch that would be mispredicted half the time. */
    private static long wrap(long value, long modulus) {
        long less = value - modulus;
        return less + ((less >> 63) & modulus);
    }

    private void encryptBlocks() {
        try {
            aes.update(input, 0, lanes * BLOCK, output, 0);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("The output is as long as the input", e);
        }
    }

    private void put(int at, long word) {
        WORDS.set(input, at, word);
    }

    private long get(int at) {
        return (long) WORDS.get(output, at);
    }
}
