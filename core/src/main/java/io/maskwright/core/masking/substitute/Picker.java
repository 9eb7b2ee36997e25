package io.maskwright.core.masking.substitute;

import io.maskwright.core.masking.text.TextBuffer;

/** A lookup that can supply a part of a longer value. */
public interface Picker {
    /** Appends a keyed pick of at most {@code maxLength} characters that is not the given text. */
    void append(byte[] bytes, int start, int end, int maxLength, TextBuffer out);
}
