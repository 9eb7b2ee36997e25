package io.maskwright.core.masking.cipher;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Eight bytes at a time, as little-endian words. On short values, a loop over single bytes costs several times more. */
public final class Words {
    /** Multiplying a byte by this repeats it through a word. */
    public static final long EACH_BYTE = 0x0101_0101_0101_0101L;

    private static final long LOW_BITS = 0x7f * EACH_BYTE;
    private static final VarHandle VIEW = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Words() {}

    public static long get(byte[] bytes, int at) {
        return (long) VIEW.get(bytes, at);
    }

    public static void set(byte[] bytes, int at, long word) {
        VIEW.set(bytes, at, word);
    }

    /** The next eight bytes before {@code end}, or those that are left, padded with zeros. */
    public static long getUpTo(byte[] bytes, int at, int end) {
        return end - at >= Long.BYTES ? get(bytes, at) : getPartial(bytes, at, end);
    }

    /** The top bit of each byte that equals the code. */
    public static long matches(long word, int code) {
        long difference = word ^ (code * EACH_BYTE);
        return ~(((difference & LOW_BITS) + LOW_BITS) | difference | LOW_BITS);
    }

    /** Fewer than eight bytes, padded with zeros. */
    public static long getPartial(byte[] bytes, int start, int end) {
        if (bytes.length - start >= Long.BYTES) {
            return get(bytes, start) & ((1L << (Byte.SIZE * (end - start))) - 1);
        }
        long word = 0;
        for (int at = end - 1; at >= start; at--) {
            word = (word << Byte.SIZE) | (bytes[at] & 0xff);
        }
        return word;
    }
}
