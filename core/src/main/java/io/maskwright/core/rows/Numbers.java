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
}
