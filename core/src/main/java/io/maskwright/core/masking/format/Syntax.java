package io.maskwright.core.masking.format;

import io.maskwright.core.masking.text.Ascii;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;

/** What a text reads as. Scramble keeps this, so that a value masks alike in a text column and in a typed one. */
enum Syntax {
    /** A canonical integer whose magnitude fits 64 bits. */
    INTEGER,
    /** A canonical decimal, or a larger integer. */
    DECIMAL,
    UUID,
    TEXT;

    static final int UUID_LENGTH = 36;

    private static final byte[] MAX_MAGNITUDE = Long.toUnsignedString(-1).getBytes(StandardCharsets.US_ASCII);

    static Syntax of(byte[] bytes, int start, int end) {
        if (isUuid(bytes, start, end)) {
            return UUID;
        }
        int first = bytes[start] == '-' ? start + 1 : start;
        int point = Ascii.skipDigits(bytes, first, end);
        if (point == first || (bytes[first] == '0' && point > first + 1)) {
            return TEXT;
        }
        if (point == end) {
            boolean negativeZero = first > start && bytes[first] == '0';
            return negativeZero ? TEXT : fits64Bits(bytes, first, end) ? INTEGER : DECIMAL;
        }
        boolean fraction = bytes[point] == '.' && point + 1 < end && Ascii.skipDigits(bytes, point + 1, end) == end;
        return fraction && bytes[end - 1] != '0' ? DECIMAL : TEXT;
    }

    static boolean isUuidHyphen(int offset) {
        return offset == 8 || offset == 13 || offset == 18 || offset == 23;
    }

    private static boolean fits64Bits(byte[] digits, int start, int end) {
        int longest = MAX_MAGNITUDE.length;
        return end - start < longest
                || (end - start == longest && Arrays.compare(digits, start, end, MAX_MAGNITUDE, 0, longest) <= 0);
    }

    private static boolean isUuid(byte[] bytes, int start, int end) {
        if (end - start != UUID_LENGTH) {
            return false;
        }
        for (int offset = 0; offset < UUID_LENGTH; offset++) {
            int code = bytes[start + offset];
            if (isUuidHyphen(offset) ? code != '-' : !HexFormat.isHexDigit(code)) {
                return false;
            }
        }
        return true;
    }
}
