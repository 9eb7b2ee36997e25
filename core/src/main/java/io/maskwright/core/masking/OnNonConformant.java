package io.maskwright.core.masking;

/** What becomes of a value that its algorithm cannot mask. No choice copies it. */
public enum OnNonConformant {
    FAIL,
    NULL,
    SCRAMBLE
}
