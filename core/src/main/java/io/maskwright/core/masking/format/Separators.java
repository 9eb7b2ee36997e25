package io.maskwright.core.masking.format;

import io.maskwright.core.masking.text.Ascii;
import io.maskwright.core.masking.text.Utf8;

/** The characters that may stand between the groups of an identifier. */
final class Separators {
    private Separators() {}

    /** The length in bytes of the separator at {@code at}, or 0 if there is none. */
    static int lengthAt(byte[] bytes, int at, int end) {
        int code = bytes[at];
        if (code >= 0) {
            return code == '-' || code == '.' || code == '/' || Ascii.isWhitespace(code) ? 1 : 0;
        }
        // The no-break space, and the spaces, dashes and direction marks that pasting brings along.
        int codePoint = Utf8.decode(bytes, at, end);
        return codePoint == 0xA0 || (codePoint >= 0x2000 && codePoint <= 0x202F) ? Utf8.width(codePoint) : 0;
    }
}
