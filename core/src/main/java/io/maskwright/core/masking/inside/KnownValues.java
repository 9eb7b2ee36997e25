package io.maskwright.core.masking.inside;

import io.maskwright.core.masking.Mask;
import io.maskwright.core.masking.RowContext;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The values that are masked elsewhere in one row or document, which its text must not give away. */
final class KnownValues {
    private static final int LONGEST = 200;
    private static final int FEWEST_DIGITS = 4;
    private static final Set<String> NAMES = Set.of("FirstName", "LastName", "FullName", "Person");
    private static final Set<String> PROSE = Set.of("Text", "FreeText", "Json", "Xml", "Document", "Placeholder");

    /**
     * @param masked empty if the column's mask is no use in text
     * @param name whether it is a person's name, which counts even if it is an everyday word too
     */
    record Known(String source, String masked, boolean name) {
        /** The mask in the case of the text that was found. */
        String like(String found) {
            if (found.equals(source)) {
                return masked;
            }
            boolean oneCase =
                    source.equals(source.toUpperCase(Locale.ROOT)) || source.equals(source.toLowerCase(Locale.ROOT));
            return Prose.inCaseOf(found, oneCase && name ? Prose.capitalized(masked.toLowerCase(Locale.ROOT)) : masked);
        }
    }

    private final Map<String, Known> values = new HashMap<>();
    /** By their first word, how long the values of several words are. */
    private final Map<String, TreeSet<Integer>> lengths = new HashMap<>();

    static KnownValues of(RowContext rows, int index) {
        KnownValues known = new KnownValues();
        int row = rows.row(index);
        for (RowContext.Masked column : rows.maskedColumns()) {
            if (column.source().length(row) <= 4 * LONGEST) {
                known.add(
                        column.mask(),
                        column.source().text(row),
                        column.masked().text(row));
            }
        }
        return known;
    }

    void add(Mask mask, String sourceValue, String maskedValue) {
        String source = sourceValue.strip();
        String masked = maskedValue.strip();
        if (source.length() < 2
                || source.length() > LONGEST
                || source.equals(masked)
                || PROSE.contains(mask.algorithm())) {
            return;
        }
        List<String> words =
                Prose.words(source.substring(0, source.indexOf('@') < 0 ? source.length() : source.indexOf('@')));
        if (words.isEmpty() && source.length() < FEWEST_DIGITS) {
            return;
        }
        // Words that end as NULL in their own column could be a name as well as anything.
        boolean name = source.indexOf('@') < 0
                && (NAMES.contains(mask.algorithm()) || (masked.isEmpty() && words.size() == 1));
        values.merge(Prose.fold(source), new Known(source, masked, name), KnownValues::better);
        int firstEnd = Prose.wordEnd(source, 0);
        if (firstEnd < source.length()) {
            lengths.computeIfAbsent(Prose.fold(source.substring(0, firstEnd)), unused -> new TreeSet<>())
                    .add(source.length());
            addWords(words, name ? Prose.words(masked) : List.of(), name);
        }
    }

    /** The parts of a name are masked one by one, so each has its counterpart. */
    private void addWords(List<String> words, List<String> masked, boolean name) {
        for (int at = 0; at < words.size(); at++) {
            String word = words.get(at);
            if (word.length() >= (name ? 2 : 3)) {
                String counterpart = masked.size() == words.size() ? masked.get(at) : "";
                values.merge(Prose.fold(word), new Known(word, counterpart, name), KnownValues::better);
            }
        }
    }

    private static Known better(Known first, Known second) {
        Known chosen = first.masked().isEmpty() ? second : first;
        return new Known(chosen.source(), chosen.masked(), first.name() || second.name());
    }

    @Nullable
    Known get(String folded) {
        return values.get(folded);
    }

    /** Where the longest value of several words ends that starts with the given word; the start if there is none. */
    int end(String text, int start, String foldedWord) {
        TreeSet<Integer> candidates = lengths.get(foldedWord);
        if (candidates != null) {
            for (int length : candidates.descendingSet()) {
                int end = start + length;
                if (end <= text.length()
                        && values.containsKey(Prose.fold(text.substring(start, end)))
                        && Prose.isBreak(text, end)) {
                    return end;
                }
            }
        }
        return start;
    }
}
