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
 * @param contents what else decides the results: under a file parameter's name, what was read from the file. It travels
 *     with a plan, so no engine opens the file
 */
public record Mask(
        String algorithm,
        Map<String, String> parameters,
        @Nullable String dateFormat,
        MaskOptions options,
        Map<String, String> contents) {
    public Mask(String algorithm, Map<String, String> parameters, @Nullable String dateFormat) {
        this(algorithm, parameters, dateFormat, MaskOptions.NONE);
    }

    public Mask(String algorithm, Map<String, String> parameters, @Nullable String dateFormat, MaskOptions options) {
        this(algorithm, parameters, dateFormat, options, Map.of());
    }

    public Mask {
        // Plans that were stored before there were options and contents have none.
        options = requireNonNullElse(options, MaskOptions.NONE);
        contents = Map.copyOf(requireNonNullElse(contents, Map.of()));
        parameters = Collections.unmodifiableMap(new TreeMap<>(parameters));
    }

    public Mask with(MaskOptions other) {
        return new Mask(algorithm, parameters, dateFormat, other, contents);
    }

    Mask withContents(Map<String, String> read) {
        return new Mask(algorithm, parameters, dateFormat, options, read);
    }

    /** The parameters for a fingerprint, in order: a file counts by its content and not by where it lies. */
    public Map<String, String> meaning() {
        Map<String, String> meaning = new TreeMap<>(parameters);
        meaning.putAll(contents);
        return meaning;
    }

    @Override
    public String toString() {
        return algorithm + parameters + (dateFormat == null ? "" : " " + dateFormat) + " " + options;
    }
}
