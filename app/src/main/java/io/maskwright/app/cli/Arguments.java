package io.maskwright.app.cli;

import io.maskwright.core.problem.UsageException;
import org.jspecify.annotations.Nullable;

/** Checks that the parser does not make. */
final class Arguments {
    private Arguments() {}

    /** An empty value is most often a shell variable that is not set. */
    static @Nullable String filled(String option, @Nullable String value) {
        if (value != null && value.isBlank()) {
            throw new UsageException(option + " is empty. Give it a value, or leave it out.");
        }
        return value;
    }
}
