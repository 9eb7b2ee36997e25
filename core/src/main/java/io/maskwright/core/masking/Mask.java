package io.maskwright.core.masking;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * An algorithm with its parameters. {@code Algorithms.resolve} makes these, so that the name is the canonical one and
 * every default is filled in: two masks are equal when they give the same values.
 *
 * @param dateFormat how dates are spelled in a text column; it changes the spelling of a result, not its date
 */
public record Mask(
        String algorithm,
        Map<String, String> parameters,
        @Nullable String dateFormat) {
    public Mask {
        parameters = Collections.unmodifiableMap(new TreeMap<>(parameters));
    }
}
