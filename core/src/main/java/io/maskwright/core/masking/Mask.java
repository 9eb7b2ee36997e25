package io.maskwright.core.masking;

import static java.util.Objects.requireNonNullElse;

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
        @Nullable String dateFormat,
        MaskOptions options) {
    public Mask(String algorithm, Map<String, String> parameters, @Nullable String dateFormat) {
        this(algorithm, parameters, dateFormat, MaskOptions.NONE);
    }

    public Mask {
        // Plans that were stored before there were options have none.
        options = requireNonNullElse(options, MaskOptions.NONE);
        parameters = Collections.unmodifiableMap(new TreeMap<>(parameters));
    }

    public Mask with(MaskOptions other) {
        return new Mask(algorithm, parameters, dateFormat, other);
    }
}
