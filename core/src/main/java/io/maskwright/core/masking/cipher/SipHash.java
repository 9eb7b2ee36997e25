package io.maskwright.core.masking.cipher;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** SipHash-2-4, the keyed function behind every pick. One thread uses an instance at a time. */
public final class SipHash {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private final long key0;
    private final long key1;
    private final byte[] pair = new byte[2 * Long.BYTES];

    public SipHash(byte[] key) {
        key0 = word(key, 0);
        key1 = word(key, Long.BYTES);
    }

    /** Scales the low 32 bits of a hash to a number from 0 to {@code bound - 1}. */
    public static int below(int bound, long bits) {
        return (int) (((bits & 0xFFFF_FFFFL) * bound) >>> 32);
    }

    /** The hash of two little-endian words. */
    public long hash(long first, long second) {
        WORDS.set(pair, 0, first);
        WORDS.set(pair, Long.BYTES, second);
        return hash(pair, 0, pair.length);
    }

    public long hash(byte[] bytes, int start, int end) {
        long v0 = key0 ^ 0x736f6d6570736575L;
        long v1 = key1 ^ 0x646f72616e646f6dL;
        long v2 = key0 ^ 0x6c7967656e657261L;
        long v3 = key1 ^ 0x7465646279746573L;
        int wholeWords = (end - start) / Long.BYTES;
        // One loop compresses and finalizes, so that the state stays in registers and the round is written once.
        for (int step = 0; step < wholeWords + 3; step++) {
            long message = 0;
            if (step < wholeWords) {
                message = word(bytes, start + step * Long.BYTES);
            } else if (step == wholeWords) {
                message = partialWord(bytes, start + step * Long.BYTES, end) | ((long) (end - start) << 56);
            } else if (step == wholeWords + 1) {
                v2 ^= 0xff;
            }
            v3 ^= message;
            for (int round = 0; round < 2; round++) {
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
            v0 ^= message;
        }
        return v0 ^ v1 ^ v2 ^ v3;
    }

    private static long partialWord(byte[] bytes, int start, int end) {
        if (bytes.length - start >= Long.BYTES) {
            return word(bytes, start) & ((1L << (Byte.SIZE * (end - start))) - 1);
        }
        long word = 0;
        for (int at = end - 1; at >= start; at--) {
            word = (word << Byte.SIZE) | (bytes[at] & 0xff);
        }
        return word;
    }

    private static long word(byte[] bytes, int at) {
        return (long) WORDS.get(bytes, at);
    }
}
