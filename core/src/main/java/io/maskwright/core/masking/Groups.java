package io.maskwright.core.masking;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.masking.row.PersonMasker;
import io.maskwright.core.problem.MaskwrightException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Which columns of a table are masked together. */
public final class Groups {
    private static final Map<String, String> PERSON_ROLES = Map.of(
            "FirstName",
            PersonMasker.FIRST,
            "LastName",
            PersonMasker.LAST,
            "FullName",
            PersonMasker.FULL,
            "Email",
            PersonMasker.EMAIL);

    private Groups() {}

    /**
     * The mask that a rule means, with its options. Names and an email that share a group number are one Person. A role
     * ignores case and separators, and a group that has no number is number 1.
     */
    public static Mask resolve(Mask written) {
        Mask mask = Algorithms.resolve(written.algorithm(), written.parameters(), written.dateFormat());
        MaskOptions options = written.options();
        String implied = options.group() == null ? null : PERSON_ROLES.get(mask.algorithm());
        if (implied != null) {
            return Algorithms.resolve("Person", mask.parameters(), null)
                    .with(new MaskOptions(options.onNonConformant(), implied, options.group()));
        }
        List<String> roles = Algorithms.of(mask).roles();
        if (roles.isEmpty()) {
            return mask.with(options);
        }
        String role = roles.stream()
                .filter(known -> letters(known).equals(letters(String.valueOf(options.role()))))
                .findFirst()
                .orElse(options.role());
        return mask.with(new MaskOptions(options.onNonConformant(), role, requireNonNullElse(options.group(), 1)));
    }

    /** Whether two resolved masks of one table belong to one group. */
    public static boolean together(Mask one, Mask other) {
        return one.algorithm().equals(other.algorithm())
                && !Algorithms.of(one).roles().isEmpty()
                && Objects.equals(one.options().group(), other.options().group());
    }

    /** Whether two members of a group have the same parameters. An email is made from the names, and needs none. */
    public static boolean agree(Mask one, Mask other) {
        return one.parameters().equals(other.parameters())
                || Stream.of(one, other)
                        .anyMatch(
                                mask -> PersonMasker.EMAIL.equals(mask.options().role()));
    }

    /** Whether what a rule writes depends on other columns; false for a rule that is mistyped. */
    public static boolean dependsOnRow(Mask written) {
        try {
            return Algorithms.of(resolve(written)).dependsOnRow();
        } catch (MaskwrightException reportedByThePreChecks) {
            return false;
        }
    }

    /** Whether a rule may have a group number. */
    public static boolean canJoin(Algorithm algorithm) {
        return !algorithm.roles().isEmpty() || PERSON_ROLES.containsKey(algorithm.name());
    }

    static String algorithmAlone(String personRole) {
        return PERSON_ROLES.entrySet().stream()
                .filter(entry -> entry.getValue().equals(personRole))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElseThrow();
    }

    private static String letters(String role) {
        return role.toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "");
    }
}
