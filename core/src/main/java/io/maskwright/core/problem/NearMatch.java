package io.maskwright.core.problem;

import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Finds the name that a mistyped one probably meant. */
public final class NearMatch {
    private NearMatch() {}

    /** A sentence to append to an error, with its leading space; empty if no name is near. */
    public static String hint(String typed, Collection<String> known) {
        String folded = typed.toLowerCase(Locale.ROOT);
        int allowed = Math.max(2, typed.length() / 3);
        return known.stream()
                .filter(name -> Math.abs(name.length() - typed.length()) <= allowed)
                .map(name -> Map.entry(name, distance(folded, name.toLowerCase(Locale.ROOT))))
                .filter(match -> match.getValue() <= allowed)
                .min(Map.Entry.<String, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(match -> " Did you mean \"" + match.getKey() + "\"?"
                        + (match.getValue() == 0 ? " Names are case-sensitive." : ""))
                .orElse("");
    }

    private static int distance(String from, String to) {
        int[] costs = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = costs[0];
            costs[0] = i;
            for (int j = 1; j <= to.length(); j++) {
                int replace = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = costs[j];
                costs[j] = Math.min(replace, Math.min(costs[j], costs[j - 1]) + 1);
            }
        }
        return costs[to.length()];
    }
}
