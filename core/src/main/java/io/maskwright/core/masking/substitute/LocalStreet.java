package io.maskwright.core.masking.substitute;

import io.maskwright.core.masking.cipher.Keys;
import io.maskwright.core.masking.cipher.SipHash;
import io.maskwright.core.masking.text.Ascii;
import io.maskwright.core.masking.text.FoldedText;
import io.maskwright.core.masking.text.TextBuffer;

/** A street from a list, with a house number on the side where its country puts it. */
public final class LocalStreet implements Substitution {
    private static final int HIGHEST_NUMBER = 199;
    /** What " 199" takes. */
    private static final int FRAME = 4;

    private static final int SHORTEST_STREET = 8;

    private final FoldedText input = FoldedText.loose();
    private final SipHash hash;
    private final Picker streets;
    private final boolean numberFirst;
    private final int maxLength;

    public LocalStreet(Keys keys, Picker streets, boolean numberFirst, int maxLength) {
        hash = keys.hash("number");
        this.streets = streets;
        this.numberFirst = numberFirst;
        this.maxLength = maxLength;
    }

    @Override
    public boolean write(byte[] bytes, int start, int end, TextBuffer out) {
        input.read(bytes, Ascii.skipWhitespace(bytes, start, end), Ascii.trimmedEnd(bytes, start, end));
        int number = 1 + SipHash.below(HIGHEST_NUMBER, input.hash(hash));
        // Another number than the value's own keeps the address from being the value, whatever the street.
        if (number == ownNumber(bytes, start, end)) {
            number = number % HIGHEST_NUMBER + 1;
        }
        compose(bytes, start, end, number, Integer.MAX_VALUE, out);
        if (!out.fits(0, maxLength)) {
            if (maxLength >= FRAME + SHORTEST_STREET) {
                compose(bytes, start, end, number, maxLength - FRAME, out);
            } else {
                out.truncate(0);
                streets.append(bytes, start, end, maxLength, out);
            }
        }
        return true;
    }

    private void compose(byte[] bytes, int start, int end, int number, int streetLength, TextBuffer out) {
        out.truncate(0);
        if (numberFirst) {
            out.appendNumber(number, 1);
            out.appendAscii(' ');
        }
        streets.append(bytes, start, end, streetLength, out);
        if (!numberFirst) {
            out.appendAscii(' ');
            out.appendNumber(number, 1);
        }
    }

    private long ownNumber(byte[] bytes, int start, int end) {
        int from = Ascii.skipWhitespace(bytes, start, end);
        if (numberFirst) {
            return Ascii.number(bytes, from, Ascii.skipDigits(bytes, from, end));
        }
        int to = Ascii.trimmedEnd(bytes, start, end);
        int first = to;
        while (first > from && Ascii.isDigit(bytes[first - 1])) {
            first--;
        }
        return Ascii.number(bytes, first, to);
    }
}
