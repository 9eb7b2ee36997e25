package io.maskwright.core.problem;

/**
 * A failure whose message names the cause and the fix, and is safe to show and store: it holds no row value and no
 * password. It has no cause, since drivers quote values in theirs.
 */
public class MaskwrightException extends RuntimeException {
    public MaskwrightException(String message) {
        super(message);
    }
}
