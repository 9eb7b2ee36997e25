package io.maskwright.core.masking.text;

import io.maskwright.core.masking.cipher.Words;

/** Tests and conversions on ASCII codes. Any other code passes no test and converts to itself. */
public final class Ascii {
    public static final int LETTERS = 26;
    public static final int LONG_DIGITS = 19;

    /** Set in the small letters, and in the digits too. */
    public static final int CASE_BIT = 0x20;

    private static final int EIGHT_DIGITS = 100_000_000;

    // Tables, since in a key digits and letters take turns too freely for a branch to be predicted.
    private static final short[] DIGIT_BITS = new short[256];
    private static final boolean[] LETTERS_AND_DIGITS = new boolean[256];

    static {
        for (int code = 0; code < 0x80; code++) {
            DIGIT_BITS[code] = (short) (isDigit(code) ? 1 << (code - '0') : 0);
            LETTERS_AND_DIGITS[code] = isDigit(code) || isLetter(code);
        }
    }

    private Ascii() {}

    public static boolean isDigit(int code) {
        return code >= '0' && code <= '9';
    }

    public static boolean isUpper(int code) {
        return code >= 'A' && code <= 'Z';
    }

    public static boolean isLower(int code) {
        return code >= 'a' && code <= 'z';
    }

    public static boolean isLetter(int code) {
        return isLower(code | CASE_BIT);
    }

    public static boolean isLetterOrDigit(byte code) {
        return LETTERS_AND_DIGITS[code & 0xff];
    }

    /** For a digit, the bit of its value; for any other code, none. */
    public static int digitBit(byte code) {
        return DIGIT_BITS[code & 0xff];
    }

    public static boolean isWhitespace(int code) {
        return code == ' ' || (code >= '\t' && code <= '\r');
    }

    public static int toLower(int code) {
        return isUpper(code) ? code | CASE_BIT : code;
    }

    public static int toUpper(int code) {
        return isLower(code) ? code & ~CASE_BIT : code;
    }

    /** Whether the text at {@code at} begins with the word, in any case. */
    public static boolean startsWith(byte[] bytes, int at, int end, String word) {
        if (end - at < word.length()) {
            return false;
        }
        for (int i = 0; i < word.length(); i++) {
            if (toLower(bytes[at + i]) != toLower(word.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    /** Whether the text is the word, in any case. */
    public static boolean is(byte[] bytes, int start, int end, String word) {
        return end - start == word.length() && startsWith(bytes, start, end, word);
    }

    /** Whether the text, which is not empty, is "infinity" or "-infinity" in any case. */
    public static boolean isInfinity(byte[] bytes, int start, int end) {
        return is(bytes, bytes[start] == '-' ? start + 1 : start, end, "infinity");
    }

    public static int skipDigits(byte[] bytes, int start, int end) {
        int at = start;
        while (at < end && isDigit(bytes[at])) {
            at++;
        }
        return at;
    }

    public static int skipWhitespace(byte[] bytes, int start, int end) {
        int at = start;
        while (at < end && isWhitespace(bytes[at])) {
            at++;
        }
        return at;
    }

    /** Where the text ends without its trailing whitespace. */
    public static int trimmedEnd(byte[] bytes, int start, int end) {
        int at = end;
        while (at > start && isWhitespace(bytes[at - 1])) {
            at--;
        }
        return at;
    }

    /** Where the text ends without its trailing spaces. */
    public static int unpaddedEnd(byte[] bytes, int start, int end) {
        int at = end;
        while (at > start && bytes[at - 1] == ' ') {
            at--;
        }
        return at;
    }

    /** Whether the text is empty or all whitespace. */
    public static boolean isBlank(byte[] bytes, int start, int end) {
        return skipWhitespace(bytes, start, end) == end;
    }

    /** The digits as an unsigned number. */
    public static long number(byte[] digits, int start, int end) {
        long number = 0;
        int at = start;
        while (end - at >= Long.BYTES) {
            number = number * EIGHT_DIGITS + parseEight(Words.get(digits, at));
            at += Long.BYTES;
        }
        for (; at < end; at++) {
            number = number * 10 + (digits[at] - '0');
        }
        return number;
    }

    /** How many digits the size of a {@code long} has. That of the least one is its own negative. */
    public static int digitCount(long magnitude) {
        int digits = 1;
        for (long limit = 10; digits < LONG_DIGITS && (magnitude < 0 || limit <= magnitude); limit *= 10) {
            digits++;
        }
        return digits;
    }

    /** Fills the range with an unsigned number, padded with zeros. */
    public static void setNumber(byte[] digits, int start, int end, long number) {
        long rest = number;
        int at = end;
        if (rest < 0) {
            digits[--at] = (byte) ('0' + Long.remainderUnsigned(rest, 10));
            rest = Long.divideUnsigned(rest, 10);
        }
        while (at - start >= Long.BYTES) {
            long upper = rest / EIGHT_DIGITS;
            at -= Long.BYTES;
            Words.set(digits, at, spellEight(rest - upper * EIGHT_DIGITS));
            rest = upper;
        }
        long word = spellEight(rest);
        while (at > start) {
            digits[--at] = (byte) (word >>> 56);
            word <<= Byte.SIZE;
        }
    }

    /** Joins the eight digits of a word into twos, then fours, then one number. */
    private static long parseEight(long word) {
        long ones = word - '0' * Words.EACH_BYTE;
        long twos = (ones * 10 + (ones >>> 8)) & 0x00FF_00FF_00FF_00FFL;
        long fours = (twos * 100 + (twos >>> 16)) & 0x0000_FFFF_0000_FFFFL;
        return (fours * 10_000 + (fours >>> 32)) & 0xFFFF_FFFFL;
    }

    /** The reverse of {@link #parseEight}. The products and shifts divide all parts at once, by 100 and by 10. */
    private static long spellEight(long number) {
        long upper = number / 10_000;
        long fours = upper | ((number - upper * 10_000) << 32);
        long hundreds = ((fours * 10_486) >>> 20) & 0x7F_0000_007FL;
        long twos = hundreds | ((fours - hundreds * 100) << 16);
        long tens = ((twos * 103) >>> 10) & 0x000F_000F_000F_000FL;
        return (tens | ((twos - tens * 10) << 8)) + '0' * Words.EACH_BYTE;
    }
}
