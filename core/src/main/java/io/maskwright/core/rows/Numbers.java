package io.maskwright.core.rows;

import java.math.BigDecimal;

/** The one spelling in which numbers reach an algorithm, whatever database they come from. */
public final class Numbers {
    private Numbers() {}

    /** No exponent and no trailing zero. Words such as {@code NaN} stay as they are. */
    public static String plain(String number) {
        return Character.isDigit(number.charAt(number.length() - 1))
                ? new BigDecimal(number).stripTrailingZeros().toPlainString()
                : number;
    }

    /** The size of a whole number; 0 if it has a fraction, or is too large for its digits to be exact. */
    public static long whole(double value) {
        return value == Math.rint(value) && Math.abs(value) <= 0x1p53 ? (long) Math.abs(value) : 0;
    }

    /** The size of a whole number; 0 for the one whose size a {@code long} cannot hold. */
    public static long whole(long value) {
        return Math.max(0, Math.abs(value));
    }
}
