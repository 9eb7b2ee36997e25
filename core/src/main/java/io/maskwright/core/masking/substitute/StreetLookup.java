package io.maskwright.core.masking.substitute;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.maskwright.core.masking.cipher.Keys;
import io.maskwright.core.masking.cipher.SipHash;
import io.maskwright.core.masking.text.TextBuffer;
import io.maskwright.core.masking.text.WordList;
import java.util.Arrays;

/** A house number, a street name and a type of street. */
public final class StreetLookup extends Lookup {
    private static final byte[][] TYPES = spaced("Street", "Avenue", "Road", "Lane", "Drive", "Court", "Way", "Place");
    private static final byte[][] SHORT_TYPES = spaced("St", "Av", "Rd", "Ln", "Dr", "Ct", "Wy", "Pl");
    private static final int[] HIGHEST_NUMBERS = {99, 999, 999, 9999};
    /** What "99 " and " St" take. */
    private static final int SHORT_FRAME = 6;

    private static final int SHORTEST_NAME = 4;

    private final WordList names = WordList.streets();

    public StreetLookup(Keys keys, int maxLength) {
        super(keys, maxLength);
    }

    @Override
    void choose(long bits, TextBuffer out) {
        appendNumber(HIGHEST_NUMBERS[(int) (bits >>> 3) & 3], bits, out);
        names.append(bits, out);
        out.append(TYPES[(int) bits & 7]);
    }

    @Override
    void chooseWithin(int maxLength, long bits, TextBuffer out) {
        if (maxLength < SHORT_FRAME + SHORTEST_NAME) {
            names.appendWithin(maxLength, bits, out);
        } else {
            appendNumber(HIGHEST_NUMBERS[0], bits, out);
            names.appendWithin(maxLength - SHORT_FRAME, bits, out);
            out.append(SHORT_TYPES[(int) bits & 7]);
        }
    }

    private static void appendNumber(int highest, long bits, TextBuffer out) {
        out.appendNumber(1 + SipHash.below(highest, bits >>> 32), 1);
        out.appendAscii(' ');
    }

    private static byte[][] spaced(String... words) {
        return Arrays.stream(words)
                .map(word -> " ".concat(word).getBytes(US_ASCII))
                .toArray(byte[][]::new);
    }
}
