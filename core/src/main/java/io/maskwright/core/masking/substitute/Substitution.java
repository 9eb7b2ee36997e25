package io.maskwright.core.masking.substitute;

import io.maskwright.core.masking.text.TextBuffer;

/** Masking that writes a new text for each value, one value at a time. */
public interface Substitution {
    /** Writes the masked form of a value that is not blank to an empty buffer. Returns false if it does not conform. */
    boolean write(byte[] bytes, int start, int end, TextBuffer out);
}
