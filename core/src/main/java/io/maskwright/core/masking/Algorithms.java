package io.maskwright.core.masking;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.maskwright.core.masking.date.DateFormat;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.problem.NearMatch;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds algorithms by name, and checks what a job asks of them. */
public final class Algorithms {
    private Algorithms() {}

    /** The other products' names by which an algorithm is also known, in alphabetical order. */
    public static List<String> synonyms(Algorithm algorithm) {
        return Synonyms.ALL.entrySet().stream()
                .filter(entry -> entry.getValue().algorithm().equals(algorithm.name()))
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    /** The built-in ones, then the user's own. */
    public static List<Algorithm> all() {
        return Stream.concat(Catalog.ALGORITHMS.stream(), Plugins.algorithms().stream())
                .toList();
    }

    /**
     * The mask that a job means: synonyms resolved, defaults filled in, files read, and a date format dropped where
     * none applies. Parameters from someone who may not read every file go through {@link #withPaths} first.
     *
     * @throws MaskwrightException for an unknown algorithm or parameter, or an invalid value, file or date format
     */
    public static Mask resolve(String name, Map<String, String> parameters, @Nullable String dateFormat) {
        Algorithm algorithm = named(name);
        Mask asked = new Mask(algorithm.name(), withPresets(name, parameters), null);
        List<String> known =
                algorithm.parameters().stream().map(Parameter::name).toList();
        for (String given : asked.parameters().keySet()) {
            if (!known.contains(given)) {
                throw new MaskwrightException(algorithm.name() + " has no parameter \"" + given + "\"."
                        + NearMatch.hint(given, known) + " It takes "
                        + (known.isEmpty() ? "none" : String.join(", ", known)) + ".");
            }
        }
        Map<String, String> complete = new HashMap<>();
        for (Parameter parameter : algorithm.parameters()) {
            if (!parameter.isOmittedFrom(asked)) {
                complete.put(parameter.name(), parameter.textIn(asked));
            }
        }
        boolean formatted = dateFormat != null && !dateFormat.isBlank() && algorithm.takesDateFormat();
        return algorithm.complete(new Mask(
                algorithm.name(), complete, formatted ? new DateFormat(requireNonNull(dateFormat)).pattern() : null));
    }

    /** The parameters, over those that a synonym stands for. */
    public static Map<String, String> withPresets(String name, Map<String, String> parameters) {
        Map<String, String> all = new HashMap<>(Synonyms.of(name).parameters());
        all.putAll(parameters);
        return all;
    }

    /** The parameters with each path of a file converted, as to a full path or a confined one. No file is opened. */
    public static Map<String, String> withPaths(
            String name, Map<String, String> parameters, UnaryOperator<String> conversion) {
        Map<String, String> converted = new LinkedHashMap<>(parameters);
        for (String file : parameters.isEmpty() ? List.<String>of() : fileParameters(name)) {
            converted.computeIfPresent(file, (unused, path) -> path.isEmpty() ? path : conversion.apply(path));
        }
        return Collections.unmodifiableMap(converted);
    }

    /** The parameters as written, but with {@link Mask#contents} in place of paths where those can be read. */
    public static Map<String, String> withContents(String name, Map<String, String> parameters) {
        try {
            return new Mask(name, parameters, null)
                    .withContents(resolve(name, parameters, null).contents())
                    .meaning();
        } catch (MaskwrightException reportedByThePreChecks) {
            return parameters;
        }
    }

    public static Algorithm of(Mask mask) {
        return named(mask.algorithm());
    }

    /** The names of an algorithm's parameters that are paths. */
    public static List<String> fileParameters(String name) {
        try {
            return named(name).parameters().stream()
                    .filter(parameter -> parameter.type() == Parameter.Type.FILE)
                    .map(Parameter::name)
                    .toList();
        } catch (MaskwrightException reportedByThePreChecks) {
            return List.of();
        }
    }

    private static Algorithm named(String name) {
        String canonical = Synonyms.of(name).algorithm();
        // A job without plug-ins loads none.
        return find(canonical, Catalog.ALGORITHMS)
                .or(() -> find(canonical, Plugins.algorithms()))
                .orElseThrow(() -> unknown(name, canonical));
    }

    private static Optional<Algorithm> find(String name, List<Algorithm> among) {
        return among.stream().filter(algorithm -> algorithm.name().equals(name)).findFirst();
    }

    private static MaskwrightException unknown(String name, String bare) {
        List<String> names = all().stream().map(Algorithm::name).toList();
        String hint = NearMatch.hint(bare, names);
        return new MaskwrightException("There is no algorithm \"" + name + "\"."
                + (hint.isEmpty() ? NearMatch.hint(bare, Synonyms.ALL.keySet()) : hint)
                + " The algorithms are " + String.join(", ", names) + "."
                + Plugins.problems().stream().map(" "::concat).collect(joining()));
    }
}
