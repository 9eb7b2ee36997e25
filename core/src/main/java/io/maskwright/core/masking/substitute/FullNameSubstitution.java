package io.maskwright.core.masking.substitute;

import io.maskwright.core.masking.text.Ascii;
import io.maskwright.core.masking.text.TextBuffer;
import java.util.List;

/**
 * A name in the form "First Middle Last" or "Last, First Middle", whose parts mask as they do in columns of their own.
 * A lone word is a last name.
 */
public final class FullNameSubstitution implements Substitution {
    private static final int MAX_GIVEN_NAMES = 4;
    private static final int ANY_LENGTH = Integer.MAX_VALUE;

    private static final List<String> PARTICLES =
            List.of("da das de del della den der des di do dos du la le ten ter van von zu".split(" "));

    /**
     * How names are read and written.
     *
     * @param lastFirst whether every name is written as "Last, First"
     * @param particles whether words such as "van" belong to the last name that follows them
     */
    public record Style(boolean lastFirst, boolean particles) {}

    private final Style style;
    private final Picker firstNames;
    private final Picker lastNames;
    private final int maxLength;
    private byte[] bytes = {};
    private boolean lastComesFirst;
    private int lastStart;
    private int lastEnd;
    private int givenStart;
    private int givenEnd;

    public FullNameSubstitution(Picker firstNames, Picker lastNames, int maxLength) {
        this(firstNames, lastNames, new Style(false, false), maxLength);
    }

    public FullNameSubstitution(Picker firstNames, Picker lastNames, Style style, int maxLength) {
        this.style = style;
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
            if (!out.fits(0, maxLength)) {
                compose(1, ANY_LENGTH, ANY_LENGTH, out);
            }
            int room = maxLength - (lastComesFirst ? 2 : 1);
            if (!out.fits(0, maxLength) && room >= 2) {
                compose(1, room / 2, room - room / 2, out);
            }
        }
        if (out.length() == 0 || !out.fits(0, maxLength)) {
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
            lastStart = wordStart(start, end);
            while (style.particles() && followsParticle(start, lastStart)) {
                lastStart = wordStart(start, Ascii.trimmedEnd(bytes, start, lastStart));
            }
            lastEnd = end;
            givenStart = start;
            givenEnd = lastStart;
        }
        lastComesFirst |= style.lastFirst();
    }

    private int wordStart(int start, int wordEnd) {
        int at = wordEnd;
        while (at > start && !Ascii.isWhitespace(bytes[at - 1])) {
            at--;
        }
        return at;
    }

    private boolean followsParticle(int start, int at) {
        int end = Ascii.trimmedEnd(bytes, start, at);
        int word = wordStart(start, end);
        for (String particle : PARTICLES) {
            if (Ascii.is(bytes, word, end, particle)) {
                return true;
            }
        }
        return false;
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
