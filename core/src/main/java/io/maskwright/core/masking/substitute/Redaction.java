package io.maskwright.core.masking.substitute;

import io.maskwright.core.masking.text.Ascii;
import io.maskwright.core.masking.text.TextBuffer;
import io.maskwright.core.masking.text.Utf8;

/** Covers all of a value but its ends and its separators, which are ASCII punctuation and whitespace. */
public record Redaction(int keepFirst, int keepLast, int cover) implements Substitution {
    /** Where fewer characters than this would be covered, the rest would give the value away, so none is shown. */
    private static final int FEWEST_COVERED = 4;

    @Override
    public boolean write(byte[] bytes, int start, int end, TextBuffer out) {
        if (!Utf8.isValid(bytes, start, end)) {
            return false;
        }
        int count = Utf8.codePoints(bytes, start, end);
        for (int at = start; at < end; at++) {
            count -= isSeparator(bytes[at]) ? 1 : 0;
        }
        boolean longEnough = count - keepFirst - keepLast >= FEWEST_COVERED;
        int from = longEnough ? keepFirst : 0;
        int to = longEnough ? count - keepLast : count;
        int position = 0;
        int at = start;
        while (at < end) {
            int codePoint = Utf8.decode(bytes, at, end);
            boolean separator = isSeparator(codePoint);
            boolean covered = separator ? count == 0 : position >= from && position < to;
            out.appendCodePoint(covered ? cover : codePoint);
            position += separator ? 0 : 1;
            at += Utf8.width(codePoint);
        }
        return true;
    }

    private static boolean isSeparator(int code) {
        return code >= 0 && code < 0x80 && !Ascii.isLetter(code) && !Ascii.isDigit(code);
    }
}
