package io.maskwright.core.masking.substitute;

import io.maskwright.core.masking.cipher.Keys;
import io.maskwright.core.masking.text.Ascii;
import io.maskwright.core.masking.text.TextBuffer;
import io.maskwright.core.masking.text.WordList;

/** Filler words, as long as the input. Title case means one capital, at the start. */
public final class FillerLookup extends Lookup {
    private final WordList words = WordList.filler();

    public FillerLookup(Keys keys, int maxLength) {
        super(keys, maxLength);
    }

    @Override
    void choose(long bits, TextBuffer out) {
        chooseWithin(Math.max(1, input.codePoints()), bits, out);
    }

    @Override
    void chooseWithin(int length, long bits, TextBuffer out) {
        // Reserving first spares a long text from growing step by step.
        int begin = out.reserve(length);
        out.truncate(begin);
        long picks = 0;
        for (int word = 0; out.length() - begin < length; word++) {
            picks = word % 2 == 0 ? hash.hash(bits, word) : picks >>> 32;
            words.append(picks, out);
            out.appendAscii(' ');
        }
        out.truncate(begin + length);
        byte[] text = out.bytes();
        text[begin] = (byte) Ascii.toUpper(text[begin]);
        if (text[begin + length - 1] == ' ') {
            text[begin + length - 1] = '.';
        }
    }
}
