package io.maskwright.core.masking.substitute;

import io.maskwright.core.masking.cipher.Keys;
import io.maskwright.core.masking.cipher.SipHash;
import io.maskwright.core.masking.text.Ascii;
import io.maskwright.core.masking.text.FoldedText;
import io.maskwright.core.masking.text.TextBuffer;

/** A keyed pick that ignores case and outer whitespace, answers in the input's case, and never returns the input. */
public abstract class Lookup implements Substitution, Picker {
    final SipHash hash;
    final FoldedText input = FoldedText.loose();

    private final int columnLength;

    Lookup(Keys keys, int maxLength) {
        hash = keys.hash("pick");
        columnLength = maxLength;
    }

    /** Appends the first choice, in ASCII and title case. It must not depend on the column. */
    abstract void choose(long bits, TextBuffer out);

    /** Appends a further choice of at most {@code maxLength} characters. */
    abstract void chooseWithin(int maxLength, long bits, TextBuffer out);

    @Override
    public final boolean write(byte[] bytes, int start, int end, TextBuffer out) {
        append(bytes, start, end, columnLength, out);
        return true;
    }

    @Override
    public final void append(byte[] bytes, int start, int end, int maxLength, TextBuffer out) {
        input.read(bytes, Ascii.skipWhitespace(bytes, start, end), Ascii.trimmedEnd(bytes, start, end));
        long seed = input.hash(hash);
        int begin = out.length();
        choose(seed, out);
        // The input is ruled out before the length, so that any column that is wide enough gets the same answer.
        int attempt = 0;
        while (input.resembles(out, begin)) {
            out.truncate(begin);
            choose(hash.hash(seed, --attempt), out);
        }
        if (out.length() - begin > maxLength) {
            chooseShorter(maxLength, seed, begin, out);
        }
        input.letterCase().apply(out, begin);
    }

    private void chooseShorter(int maxLength, long seed, int begin, TextBuffer out) {
        int attempt = 0;
        do {
            out.truncate(begin);
            chooseWithin(maxLength, hash.hash(seed, ++attempt), out);
        } while (input.resembles(out, begin));
    }
}
