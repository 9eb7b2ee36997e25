package io.maskwright.core.masking;

import io.maskwright.core.problem.MaskwrightException;

/** A value that its algorithm cannot mask. The message says what was expected and never quotes the value. */
public final class NonConformantValue extends MaskwrightException {
    private final int index;

    /** The reason completes "the value ...", as in "is not a date in the format yyyy-MM-dd". */
    public NonConformantValue(int index, String reason) {
        super(reason);
        this.index = index;
    }

    /** The value's position in its batch. */
    public int index() {
        return index;
    }
}
