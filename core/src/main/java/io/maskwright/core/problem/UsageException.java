package io.maskwright.core.problem;

/** The request itself is wrong: a file that is not there, or an execution that does not exist. */
public class UsageException extends MaskwrightException {
    public UsageException(String message) {
        super(message);
    }
}
