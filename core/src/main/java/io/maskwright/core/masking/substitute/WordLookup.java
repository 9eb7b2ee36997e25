package io.maskwright.core.masking.substitute;

import io.maskwright.core.masking.cipher.Keys;
import io.maskwright.core.masking.text.TextBuffer;
import io.maskwright.core.masking.text.WordList;

/** One entry of a word list. */
public final class WordLookup extends Lookup {
    private final WordList words;

    public WordLookup(Keys keys, WordList words, int maxLength) {
        super(keys, maxLength);
        this.words = words;
    }

    @Override
    void choose(long bits, TextBuffer out) {
        words.append(bits, out);
    }

    @Override
    void chooseWithin(int maxLength, long bits, TextBuffer out) {
        words.appendWithin(maxLength, bits, out);
    }
}
