package io.maskwright.core.masking.format;

import io.maskwright.core.masking.cipher.SymbolCipher;
import io.maskwright.core.masking.text.Alphabets;
import io.maskwright.core.masking.text.Utf8;
import org.jspecify.annotations.Nullable;

/** Text that reads as no number and no UUID. Each letter, digit and mark stays within its alphabet and its case. */
final class TextRewrite extends SymbolRewrite {
    private final String charset;
    private @Nullable Alphabets alphabets;

    TextRewrite(SymbolCipher cipher, String charset) {
        super(cipher);
        this.charset = charset;
    }

    @Override
    boolean accept() {
        return Utf8.isValid(bytes, start, end);
    }

    @Override
    void walk() {
        int at = start;
        while (at < end) {
            int codePoint = Utf8.decode(bytes, at, end);
            if (!(codePoint < 0x80 ? exchangeAscii(at) : exchangeBeyondAscii(codePoint, at))) {
                keep(codePoint);
            }
            at += Utf8.width(codePoint);
        }
    }

    /** Numbers and UUIDs are permuted among themselves, so other text must not land on one. */
    @Override
    boolean finish() {
        return Syntax.of(bytes, start, end) == Syntax.TEXT;
    }

    private boolean exchangeBeyondAscii(int codePoint, int at) {
        if (alphabets == null) {
            alphabets = Alphabets.within(charset);
        }
        int place = alphabets.placeOf(codePoint);
        if (place == Alphabets.NOWHERE) {
            return false;
        }
        int letter = exchange(alphabets.first(place), Alphabets.letter(place), alphabets.size(place));
        Utf8.encode(alphabets.withLetter(place, letter), bytes, at);
        return true;
    }
}
