package io.maskwright.core.masking.substitute;

import io.maskwright.core.masking.text.TextBuffer;

/** Masking that writes a new text for each value, one value at a time. */
public interface Substitution {
    /** Writes the masked form of a value that is not blank to an empty buffer. If it does not conform, returns false, or throws a {@code NonConformantValue} with a reason of its own, whose index the caller fills in. */
    boolean write(byte[] bytes, int start, int end, TextBuffer out);
}
