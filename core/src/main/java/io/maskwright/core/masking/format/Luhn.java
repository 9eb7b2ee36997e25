package io.maskwright.core.masking.format;

import io.maskwright.core.masking.text.Ascii;

/** The check of card numbers, and of many national ones. */
public final class Luhn {
    private Luhn() {}

    /** Whatever is not a digit is passed over. */
    public static boolean passes(String number) {
        int sum = 0;
        int place = 0;
        for (int at = number.length() - 1; at >= 0; at--) {
            if (Ascii.isDigit(number.charAt(at))) {
                int weighted = (number.charAt(at) - '0') << (place++ % 2);
                sum += weighted / 10 + weighted % 10;
            }
        }
        return sum % 10 == 0;
    }
}
