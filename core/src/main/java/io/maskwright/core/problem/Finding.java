package io.maskwright.core.problem;

import com.fasterxml.jackson.annotation.JsonIgnore;
import org.jspecify.annotations.Nullable;

/**
 * One result of a pre-check.
 *
 * @param check what was checked, such as "Privileges"
 * @param message what was found and, unless it passed, how to fix it
 * @param remedy the message's advice, where following that is all that the check lacks
 */
public record Finding(
        Severity severity,
        String check,
        String message,
        @JsonIgnore @Nullable Advice remedy) {
    /** The check that fails for want of consent to mask in place, among other reasons. */
    public static final String SAME_DATABASE = "Same database";

    public enum Severity {
        PASSED,
        WARNING,
        FAILED
    }

    public Finding(Severity severity, String check, String message) {
        this(severity, check, message, null);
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

    public static Finding failure(String check, String message, Advice remedy) {
        return new Finding(Severity.FAILED, check, message, remedy);
    }

    public boolean failed() {
        return severity == Severity.FAILED;
    }
}
