package io.maskwright.core.masking.text;

/** How a text is written as a whole. Mixed case and text without case count as title case. */
public enum LetterCase {
    UPPER,
    LOWER,
    TITLE;

    static LetterCase of(boolean hasCapitals, boolean hasSmallLetters) {
        if (hasCapitals == hasSmallLetters) {
            return TITLE;
        }
        return hasCapitals ? UPPER : LOWER;
    }

    /** Converts ASCII text in title case, from {@code start} to the end of the buffer. */
    public void apply(TextBuffer text, int start) {
        if (this != TITLE) {
            byte[] bytes = text.bytes();
            for (int at = start; at < text.length(); at++) {
                bytes[at] = (byte) (this == UPPER ? Ascii.toUpper(bytes[at]) : Ascii.toLower(bytes[at]));
            }
        }
    }
}
