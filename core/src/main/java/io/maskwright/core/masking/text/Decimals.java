package io.maskwright.core.masking.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Reads numbers such as -123.45 from values. */
public final class Decimals {
    public static final int DIGITS_IN_A_LONG = 18;

    private static final int MOST_DIGITS = 400;

    private Decimals() {}

    public static @Nullable BigDecimal parse(String text) {
        byte[] bytes = text.getBytes(ISO_8859_1);
        return parse(bytes, 0, bytes.length);
    }

    /** The number without its trailing zeros, or null for any other text. */
    public static @Nullable BigDecimal parse(byte[] bytes, int start, int end) {
        int first = start < end && bytes[start] == '-' ? start + 1 : start;
        int point = Ascii.skipDigits(bytes, first, end);
        int decimals = Math.max(0, end - point - 1);
        boolean fraction = decimals > 0 && bytes[point] == '.' && Ascii.skipDigits(bytes, point + 1, end) == end;
        if (point == first || (point < end && !fraction) || Math.max(point - first, decimals) > MOST_DIGITS) {
            return null;
        }
        if (end - first > DIGITS_IN_A_LONG) {
            return new BigDecimal(new String(bytes, start, end - start, ISO_8859_1)).stripTrailingZeros();
        }
        long unscaled = 0;
        for (int at = first; at < end; at++) {
            unscaled = at == point ? unscaled : unscaled * 10 + (bytes[at] - '0');
        }
        return BigDecimal.valueOf(first == start ? unscaled : -unscaled, decimals)
                .stripTrailingZeros();
    }

    /** Whether the text is NaN or an infinity. */
    public static boolean isNotFinite(byte[] bytes, int start, int end) {
        return (end - start == 3 && bytes[start] == 'N' && bytes[start + 1] == 'a' && bytes[start + 2] == 'N')
                || Ascii.isInfinity(bytes, start, end);
    }

    /** Appends a number with no exponent and no trailing zero. */
    public static void append(BigDecimal number, TextBuffer out) {
        out.append((number.scale() > 0 ? number.stripTrailingZeros() : number)
                .toPlainString()
                .getBytes(ISO_8859_1));
    }
}
