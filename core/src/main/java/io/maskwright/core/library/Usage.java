package io.maskwright.core.library;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.problem.Refusal;
import java.util.List;
import java.util.Locale;

/** Something that needs a connector, mount, policy, key or secret. */
public record Usage(Kind kind, String name) {
    public enum Kind {
        JOB,
        CONNECTOR,
        ENGINE
    }

    /** Throws a {@link Refusal} that names them, if there are any. */
    public static void refuseDeleting(String subject, List<Usage> usages) {
        if (!usages.isEmpty()) {
            throw new Refusal(
                    "In use",
                    subject + " is used by " + describe(usages) + ". Change or delete "
                            + (usages.size() == 1 ? "that" : "those") + " first.");
        }
    }

    private static String describe(List<Usage> usages) {
        return usages.stream()
                .map(usage -> "the " + usage.kind.name().toLowerCase(Locale.ROOT) + " \"" + usage.name + "\"")
                .collect(joining(", "));
    }
}
