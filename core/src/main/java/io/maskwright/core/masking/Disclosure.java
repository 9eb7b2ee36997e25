package io.maskwright.core.masking;

import io.maskwright.core.masking.text.Decimals;
import java.math.BigDecimal;
import java.util.Locale;

/** Tells a result that gives its value away, for the algorithms whose results a user's settings or code decide. */
final class Disclosure {
    /** A shorter value turns up inside an unrelated result by chance. */
    private static final int DISTINCTIVE_LENGTH = 8;

    private Disclosure() {}

    /** Whether the two differ only in case, outer whitespace or the spelling of a number. */
    static boolean same(String value, String result) {
        String one = value.strip();
        String other = result.strip();
        if (one.equalsIgnoreCase(other)) {
            return true;
        }
        BigDecimal number = one.isEmpty() || one.charAt(0) > '9' ? null : Decimals.parse(one);
        BigDecimal second = number == null ? null : Decimals.parse(other);
        return second != null && second.compareTo(number) == 0;
    }

    /** Whether the result is the value, or has all of a distinctive one in it. */
    static boolean holds(String value, String result) {
        String bare = value.strip();
        return same(value, result)
                || (bare.length() >= DISTINCTIVE_LENGTH
                        && result.length() > bare.length()
                        && result.toLowerCase(Locale.ROOT).contains(bare.toLowerCase(Locale.ROOT)));
    }
}
