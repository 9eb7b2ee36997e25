package io.maskwright.core.masking.substitute;

import io.maskwright.core.masking.text.Ascii;
import io.maskwright.core.masking.text.TextBuffer;

/**
 * A name in the form "First Middle Last" or "Last, First Middle", whose parts mask as they do in columns of their own.
 * A lone word is a last name.
 */
public final class FullNameSubstitution implements Substitution {
    private static final int MAX_GIVEN_NAMES = 4;
    private static final int ANY_LENGTH = Integer.MAX_VALUE;

    private final Lookup firstNames;
    private final Lookup lastNames;
    private final int maxLength;
    private byte[] bytes = {};
    private boolean lastComesFirst;
    private int lastStart;
    private int lastEnd;
    private int givenStart;
    private int givenEnd;

    public FullNameSubstitution(Lookup firstNames, Lookup lastNames, int maxLength) {
        this.firstNames = firstNames;
        this.lastNames = lastNames;
        this.maxLength = maxLength;
    }

    @Override
    public boolean write(byte[] text, int start, int end, TextBuffer out) {
        bytes = text;
        split(Ascii.skipWhitespace(text, start, end), Ascii.trimmedEnd(text, start, end));
        if (givenStart < givenEnd) {
            compose(MAX_GIVEN_NAMES, ANY_LENGTH, ANY_LENGTH, out);
            if (out.length() > maxLength) {
                compose(1, ANY_LENGTH, ANY_LENGTH, out);
            }
            int room = maxLength - (lastComesFirst ? 2 : 1);
            if (out.length() > maxLength && room >= 2) {
                compose(1, room / 2, room - room / 2, out);
            }
        }
        if (out.length() == 0 || out.length() > maxLength) {
            out.truncate(0);
            lastNames.append(bytes, lastStart, lastEnd, maxLength, out);
        }
        return true;
    }

    private void split(int start, int end) {
        int comma = start + 1;
        while (comma < end && bytes[comma] != ',') {
            comma++;
        }
        lastComesFirst = comma < end;
        if (lastComesFirst) {
            lastStart = start;
            lastEnd = comma;
            givenStart = Ascii.skipWhitespace(bytes, comma + 1, end);
            givenEnd = end;
        } else {
            lastStart = end;
            while (lastStart > start && !Ascii.isWhitespace(bytes[lastStart - 1])) {
                lastStart--;
            }
            lastEnd = end;
            givenStart = start;
            givenEnd = lastStart;
        }
    }

    private void compose(int givenNames, int givenLength, int lastLength, TextBuffer out) {
        out.truncate(0);
        if (lastComesFirst) {
            lastNames.append(bytes, lastStart, lastEnd, lastLength, out);
            out.appendAscii(',');
        }
        int at = givenStart;
        for (int word = 0; word < givenNames && at < givenEnd; word++) {
            int wordEnd = at;
            while (wordEnd < givenEnd && !Ascii.isWhitespace(bytes[wordEnd])) {
                wordEnd++;
            }
            if (out.length() > 0) {
                out.appendAscii(' ');
            }
            appendGivenName(at, wordEnd, word > 0, givenLength, out);
            at = Ascii.skipWhitespace(bytes, wordEnd, givenEnd);
        }
        if (!lastComesFirst) {
            out.appendAscii(' ');
            lastNames.append(bytes, lastStart, lastEnd, lastLength, out);
        }
    }

    /** An initial stays an initial. A first name of one letter without a full stop is not taken for one. */
    private void appendGivenName(int start, int end, boolean middle, int length, TextBuffer out) {
        boolean stopped = end - start == 2 && bytes[start + 1] == '.';
        if (stopped || (middle && end - start == 1)) {
            firstNames.append(bytes, start, start + 1, 1, out);
            if (stopped && length > 1) {
                out.appendAscii('.');
            }
        } else {
            firstNames.append(bytes, start, end, length, out);
        }
    }
}
