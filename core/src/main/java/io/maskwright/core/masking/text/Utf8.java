package io.maskwright.core.masking.text;

/** UTF-8, one code point at a time and in place. */
public final class Utf8 {
    public static final int INVALID = -1;

    private Utf8() {}

    /** The code point at {@code at}, or {@link #INVALID} for a broken or overlong sequence or a surrogate. */
    public static int decode(byte[] bytes, int at, int end) {
        int lead = bytes[at];
        if (lead >= 0) {
            return lead;
        }
        int width = Integer.numberOfLeadingZeros(~lead << 24);
        if (width < 2 || width > 4 || width > end - at) {
            return INVALID;
        }
        int codePoint = lead & (0x7f >> width);
        for (int i = 1; i < width; i++) {
            if (!isContinuation(bytes[at + i])) {
                return INVALID;
            }
            codePoint = (codePoint << 6) | (bytes[at + i] & 0x3f);
        }
        boolean surrogate = codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE;
        return surrogate || codePoint > Character.MAX_CODE_POINT || width(codePoint) != width ? INVALID : codePoint;
    }

    /** The bytes that a code point takes; 1 for {@link #INVALID}, so that a scan moves on. */
    public static int width(int codePoint) {
        if (codePoint < 0x800) {
            return codePoint < 0x80 ? 1 : 2;
        }
        return codePoint < 0x10000 ? 3 : 4;
    }

    public static void encode(int codePoint, byte[] bytes, int at) {
        int width = width(codePoint);
        int rest = codePoint;
        for (int i = width - 1; i > 0; i--) {
            bytes[at + i] = (byte) (0x80 | (rest & 0x3f));
            rest >>= 6;
        }
        bytes[at] = (byte) (width == 1 ? rest : (0xff00 >> width) | rest);
    }

    public static boolean isValid(byte[] bytes, int start, int end) {
        int at = start;
        while (at < end) {
            int codePoint = decode(bytes, at, end);
            if (codePoint == INVALID) {
                return false;
            }
            at += width(codePoint);
        }
        return true;
    }

    public static int codePoints(byte[] bytes, int start, int end) {
        int count = 0;
        for (int at = start; at < end; at++) {
            count += isContinuation(bytes[at]) ? 0 : 1;
        }
        return count;
    }

    /** The text's first code points. */
    public static String cut(String text, int maxLength) {
        boolean fits = text.length() <= maxLength || text.codePointCount(0, text.length()) <= maxLength;
        return fits ? text : text.substring(0, text.offsetByCodePoints(0, maxLength));
    }

    private static boolean isContinuation(byte unit) {
        return (unit & 0xc0) == 0x80;
    }
}
