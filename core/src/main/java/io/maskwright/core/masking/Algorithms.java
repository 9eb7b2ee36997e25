package io.maskwright.core.masking;

import io.maskwright.core.masking.date.DateFormat;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.problem.NearMatch;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds algorithms by name, and checks what a job asks of them. */
public final class Algorithms {
    private static final String DELPHIX_PREFIX = "dlpx-core:";
    private static final Map<String, String> SYNONYMS = Map.ofEntries(
            Map.entry("FirstNameLookup", "FirstName"),
            Map.entry("LastNameLookup", "LastName"),
            Map.entry("FullNMLookup", "FullName"),
            Map.entry("EmailLookup", "Email"),
            Map.entry("Email SL", "Email"),
            Map.entry("Email Unique", "Email"),
            Map.entry("TelephoneNoLookup", "Phone"),
            Map.entry("Phone US", "Phone"),
            Map.entry("Phone Unique", "Phone"),
            Map.entry("AddrLookup", "StreetAddress"),
            Map.entry("USCitiesLookup", "City"),
            Map.entry("IBAN", "Iban"),
            Map.entry("SsnTK", "Ssn"),
            Map.entry("DateShiftDiscrete", "DateShift"),
            Map.entry("DateShiftFixed", "DateShift"),
            Map.entry("DateShiftVariable", "DateShift"),
            Map.entry("CM Alpha-Numeric", "Scramble"),
            Map.entry("CM Numeric", "Scramble"),
            Map.entry("CommentLookup", "Text"),
            Map.entry("NullValueLookup", "Null"));

    private Algorithms() {}

    /** The other products' names by which an algorithm is also known, in alphabetical order. */
    public static List<String> synonyms(Algorithm algorithm) {
        return SYNONYMS.entrySet().stream()
                .filter(entry -> entry.getValue().equals(algorithm.name()))
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    public static List<Algorithm> all() {
        return Catalog.ALGORITHMS;
    }

    /**
     * The mask that a job means: synonyms resolved, defaults filled in, and a date format dropped where none applies.
     *
     * @throws MaskwrightException for an unknown algorithm or parameter, or an invalid value or date format
     */
    public static Mask resolve(String name, Map<String, String> parameters, @Nullable String dateFormat) {
        Algorithm algorithm = named(name);
        Mask asked = new Mask(algorithm.name(), parameters, null);
        Map<String, String> complete = new HashMap<>();
        for (Parameter parameter : algorithm.parameters()) {
            complete.put(parameter.name(), Integer.toString(parameter.valueIn(asked)));
        }
        for (String given : asked.parameters().keySet()) {
            if (!complete.containsKey(given)) {
                throw new MaskwrightException(algorithm.name() + " has no parameter \"" + given + "\"."
                        + NearMatch.hint(given, complete.keySet()) + " It takes "
                        + (complete.isEmpty() ? "none" : String.join(", ", complete.keySet())) + ".");
            }
        }
        if (dateFormat == null || dateFormat.isBlank() || !algorithm.takesDateFormat()) {
            return new Mask(algorithm.name(), complete, null);
        }
        return new Mask(algorithm.name(), complete, new DateFormat(dateFormat).pattern());
    }

    public static Algorithm of(Mask mask) {
        return named(mask.algorithm());
    }

    private static Algorithm named(String name) {
        String bare = name.startsWith(DELPHIX_PREFIX)
                ? name.substring(DELPHIX_PREFIX.length()).strip()
                : name;
        String canonical = SYNONYMS.getOrDefault(bare, bare);
        for (Algorithm algorithm : all()) {
            if (algorithm.name().equals(canonical)) {
                return algorithm;
            }
        }
        List<String> names = all().stream().map(Algorithm::name).toList();
        String hint = NearMatch.hint(bare, names);
        throw new MaskwrightException("There is no algorithm \"" + name + "\"."
                + (hint.isEmpty() ? NearMatch.hint(bare, SYNONYMS.keySet()) : hint)
                + " The algorithms are " + String.join(", ", names) + ".");
    }
}
