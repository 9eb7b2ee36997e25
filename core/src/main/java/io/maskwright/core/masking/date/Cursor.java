package io.maskwright.core.masking.date;

import io.maskwright.core.masking.text.Ascii;
import io.maskwright.core.masking.text.Utf8;

/** Reads the pieces of a date and time from left to right. */
final class Cursor {
    static final int NO_NUMBER = -1;

    private byte[] bytes = {};
    private int at;
    private int end;

    void open(byte[] text, int from, int to) {
        bytes = text;
        at = from;
        end = to;
    }

    byte[] bytes() {
        return bytes;
    }

    int position() {
        return at;
    }

    int end() {
        return end;
    }

    boolean atEnd() {
        return at == end;
    }

    boolean take(int codePoint) {
        boolean found = at < end && Utf8.decode(bytes, at, end) == codePoint;
        at += found ? Utf8.width(codePoint) : 0;
        return found;
    }

    /** Takes an ASCII word in any case. */
    boolean takeWord(String word) {
        boolean found = Ascii.startsWith(bytes, at, end, word);
        at += found ? word.length() : 0;
        return found;
    }

    /** Takes up to {@code maxDigits} digits, at most nine; {@link #NO_NUMBER} if there are too few. */
    int number(int minDigits, int maxDigits) {
        int first = at;
        int limit = Math.min(end, first + maxDigits);
        int number = 0;
        int next = first;
        while (next < limit && Ascii.isDigit(bytes[next])) {
            number = number * 10 + bytes[next++] - '0';
        }
        at = next;
        return next - first < minDigits ? NO_NUMBER : number;
    }

    boolean takeTwoDigits(int highest) {
        int number = number(2, 2);
        return number != NO_NUMBER && number <= highest;
    }

    /** Takes Z, UTC, GMT, or an offset such as +02, -0330 or +05:45. */
    boolean takeZone() {
        if (!take('+') && !take('-')) {
            return takeWord("Z") || takeWord("UTC") || takeWord("GMT");
        }
        boolean valid = takeTwoDigits(23);
        // Minutes, then the seconds that zones had before standard time.
        for (int part = 0; valid && part < 2 && (take(':') || (at < end && Ascii.isDigit(bytes[at]))); part++) {
            valid = takeTwoDigits(59);
        }
        return valid;
    }
}
