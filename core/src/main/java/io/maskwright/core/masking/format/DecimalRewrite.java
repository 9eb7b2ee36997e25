package io.maskwright.core.masking.format;

import io.maskwright.core.masking.cipher.SymbolCipher;

/** A canonical decimal. Gains no leading or trailing zero, and an integer part of 0 stays, so it fits as before. */
final class DecimalRewrite extends SymbolRewrite {
    DecimalRewrite(SymbolCipher cipher) {
        super(cipher);
    }

    @Override
    void walk() {
        int first = bytes[start] == '-' ? start + 1 : start;
        boolean inFraction = false;
        for (int at = start; at < end; at++) {
            if (at < first || bytes[at] == '.' || (at == first && bytes[at] == '0')) {
                keep(bytes[at]);
                inFraction |= bytes[at] == '.';
            } else if (at == first || (inFraction && at == end - 1)) {
                exchangeFrom('1', 9, at);
            } else {
                exchangeFrom('0', 10, at);
            }
        }
    }

    /** An integer of 20 digits may have dropped within 64 bits. */
    @Override
    boolean finish() {
        return Syntax.of(bytes, start, end) == Syntax.DECIMAL;
    }
}
