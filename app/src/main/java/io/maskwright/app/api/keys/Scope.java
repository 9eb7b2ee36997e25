package io.maskwright.app.api.keys;

import com.fasterxml.jackson.annotation.JsonValue;
import io.maskwright.core.problem.UsageException;
import java.util.Arrays;
import java.util.Locale;

/** What an API key lets its holder do. */
public enum Scope {
    /** Hyperscale's resources, discovery and policies. */
    JOBS,
    /** The batch service. */
    BATCH,
    /** Masking splits for another server. */
    ENGINE;

    public static Scope named(String name) {
        return Arrays.stream(values())
                .filter(scope -> scope.spelling().equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() -> new UsageException("A scope is one of jobs, batch and engine."));
    }

    @JsonValue
    public String spelling() {
        return name().toLowerCase(Locale.ROOT);
    }
}
