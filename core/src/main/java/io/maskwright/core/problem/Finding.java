package io.maskwright.core.problem;

/**
 * One result of a pre-check.
 *
 * @param check what was checked, such as "Privileges"
 * @param message what was found and, unless it passed, how to fix it
 */
public record Finding(Severity severity, String check, String message) {
    /** The check that fails for want of consent to replace rows. */
    public static final String TARGET_ROWS = "Target rows";

    /** The check that fails for want of consent to mask in place, among other reasons. */
    public static final String SAME_DATABASE = "Same database";

    public enum Severity {
        PASSED,
        WARNING,
        FAILED
    }

    public static Finding passed(String check, String message) {
        return new Finding(Severity.PASSED, check, message);
    }

    public static Finding warning(String check, String message) {
        return new Finding(Severity.WARNING, check, message);
    }

    public static Finding failure(String check, String message) {
        return new Finding(Severity.FAILED, check, message);
    }

    public boolean failed() {
        return severity == Severity.FAILED;
    }
}
