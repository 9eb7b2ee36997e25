package io.maskwright.core.masking.substitute;

import io.maskwright.core.masking.cipher.SipHash;
import io.maskwright.core.masking.text.Ascii;
import io.maskwright.core.masking.text.CaseFolding;
import io.maskwright.core.masking.text.CaseFolding.Role;
import io.maskwright.core.masking.text.TextBuffer;
import io.maskwright.core.masking.text.Utf8;

/** Carries a value's case over to its substitute, so that values that differ only in case still differ. */
final class CasePattern {
    private static final long ALL_CAPITALS = -1;

    private final SipHash hash;

    CasePattern(SipHash hash) {
        this.hash = hash;
    }

    /** The substitute is lower-case ASCII, with fewer than 64 letters. */
    void transfer(byte[] original, int start, int end, TextBuffer substitute) {
        byte[] text = substitute.bytes();
        int letters = 0;
        for (int at = 0; at < substitute.length(); at++) {
            letters += Ascii.isLower(text[at]) ? 1 : 0;
        }
        long capitals = pattern(original, start, end, letters);
        for (int at = 0; at < substitute.length(); at++) {
            if (Ascii.isLower(text[at])) {
                text[at] = (byte) ((capitals & 1) == 0 ? text[at] : Ascii.toUpper(text[at]));
                capitals >>= 1;
            }
        }
    }

    /** One bit for each letter, set for a capital. A spelling that {@code room} bits cannot express is hashed. */
    private long pattern(byte[] original, int start, int end, int room) {
        long capitals = 0;
        int letters = 0;
        boolean anySmall = false;
        boolean anyVariant = false;
        boolean overflow = false;
        int at = start;
        while (at < end) {
            int codePoint = Utf8.decode(original, at, end);
            Role role = CaseFolding.role(codePoint);
            if (role == Role.CAPITAL) {
                overflow |= letters >= room;
                capitals |= letters < room ? 1L << letters : 0;
            }
            anySmall |= role == Role.SMALL;
            anyVariant |= role == Role.VARIANT;
            letters += role == Role.CASELESS ? 0 : 1;
            at += Utf8.width(codePoint);
        }
        if (!anyVariant && !anySmall) {
            return letters == 0 ? 0 : ALL_CAPITALS;
        }
        long full = (1L << room) - 1;
        boolean expressible = !anyVariant && !overflow && capitals != full;
        // A hashed pattern is neither all small nor all capitals, the two spellings that are likely to exist too.
        return expressible ? capitals : 1 + Long.remainderUnsigned(hash.hash(original, start, end), full - 1);
    }
}
