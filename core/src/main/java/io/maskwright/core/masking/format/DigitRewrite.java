package io.maskwright.core.masking.format;

import io.maskwright.core.masking.cipher.Derangement;
import io.maskwright.core.masking.text.Ascii;

/**
 * A value made of digits and separators. Only the digits decide the result, so spellings of a number mask alike,
 * except one that reads as a decimal fraction.
 * Subclasses keep a leading zero or its absence, so a number stays canonical.
 */
abstract class DigitRewrite implements Rewrite {
    static final int MAX_DIGITS = 36;
    /** The most digits that a derangement takes as one number. */
    static final int MAX_RUN = 18;

    private static final long[] POWERS_OF_TEN = new long[MAX_RUN + 1];

    static {
        POWERS_OF_TEN[0] = 1;
        for (int i = 1; i <= MAX_RUN; i++) {
            POWERS_OF_TEN[i] = 10 * POWERS_OF_TEN[i - 1];
        }
    }

    private final Derangement derangement;
    /** The value's digits, in ASCII. */
    final byte[] digits = new byte[MAX_DIGITS];

    int count;

    private byte[] bytes = digits;
    private int start;
    private int end;
    private boolean fraction;
    private boolean endedInZero;

    DigitRewrite(Derangement derangement) {
        this.derangement = derangement;
    }

    static long powerOfTen(int exponent) {
        return POWERS_OF_TEN[exponent];
    }

    /** Called before each value is read. */
    void begin() {}

    /** Whether the digits just read make such a number. */
    abstract boolean accept(byte[] text, int from, int to);

    /** Puts the derangement's result into {@link #digits}. */
    abstract void replaceDigits();

    /** The length of the separator at {@code at}, or 0 if there is none. */
    int separatorLength(byte[] text, int at, int to) {
        return Separators.lengthAt(text, at, to);
    }

    @Override
    public final boolean read(byte[] text, int from, int to) {
        begin();
        bytes = text;
        start = from;
        end = to;
        int found = 0;
        boolean point = false;
        int at = from;
        while (at < to) {
            byte code = text[at];
            if (Ascii.isDigit(code) && found < MAX_DIGITS) {
                digits[found++] = code;
                at++;
            } else {
                count = found;
                int length = separatorLength(text, at, to);
                if (length == 0) {
                    return false;
                }
                point |= code == '.';
                at += length;
            }
        }
        count = found;
        fraction = point && to - from == found + (text[from] == '-' ? 2 : 1);
        endedInZero = text[to - 1] == '0';
        return accept(text, from, to);
    }

    @Override
    public final boolean write() {
        replaceDigits();
        if (count == end - start) {
            System.arraycopy(digits, 0, bytes, start, count);
            return true;
        }
        int next = 0;
        for (int at = start; at < end; at++) {
            if (Ascii.isDigit(bytes[at])) {
                bytes[at] = digits[next++];
            }
        }
        // A numeric column would drop a new trailing zero from what reads as a decimal, and so merge two values.
        return !fraction || endedInZero == (bytes[end - 1] == '0');
    }

    /** Queues a number. Only a value that may have to walk on needs the slower permutation that is one cycle. */
    final int permute(long size, long tweak, long value) {
        return fraction ? derangement.addToCycle(size, tweak, value) : derangement.add(size, tweak, value);
    }

    final long permuted(int ticket) {
        return derangement.result(ticket);
    }

    final long number(int from, int to) {
        return Ascii.number(digits, from, to);
    }

    final void setNumber(int from, int to, long number) {
        Ascii.setNumber(digits, from, to, number);
    }
}
