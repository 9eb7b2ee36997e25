package io.maskwright.core.library;

import io.maskwright.core.problem.FieldProblem;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The names that people give, and the plain ones that files and secrets take from them. */
final class Names {
    private static final int LONGEST = 200;
    private static final int LONGEST_PLAIN = 60;

    private Names() {}

    static void check(String noun, String name, Collection<String> taken) {
        if (name.isBlank() || name.length() > LONGEST) {
            throw new FieldProblem(
                    FieldProblem.NAME, "Give the " + noun + " a name, of at most " + LONGEST + " characters.");
        }
        if (taken.stream().anyMatch(name::equalsIgnoreCase)) {
            throw new FieldProblem(FieldProblem.NAME, "Another " + noun + " has this name. Choose a different one.");
        }
    }

    /** Lower-case letters, digits and hyphens, which every file system and vault takes. */
    static String plain(String name, String fallback) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-");
        plain = plain.substring(0, Math.min(plain.length(), LONGEST_PLAIN)).replaceAll("^-|-$", "");
        return plain.isEmpty() ? fallback : plain;
    }

    /** The name itself, or the first of name-2, name-3 and so on that is free. */
    static String free(String name, Predicate<String> taken) {
        return Stream.iterate(1, number -> number + 1)
                .map(number -> number == 1 ? name : name + "-" + number)
                .filter(taken.negate())
                .findFirst()
                .orElseThrow();
    }

    static String free(String name, Collection<? extends Named> others) {
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        others.forEach(other -> taken.add(other.name()));
        return free(name, taken::contains);
    }
}
