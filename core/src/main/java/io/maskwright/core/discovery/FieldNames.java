package io.maskwright.core.discovery;

import io.maskwright.core.masking.inside.KeptKeys;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The names of the fields in a sample of documents. Some are data, such as logins, and must not reach the job file. */
final class FieldNames {
    private static final int MOST_COMMON = 60;
    private static final int MOST_KEYS = 500;
    private static final int FEWEST_DOCUMENTS = 3;
    private static final Pattern PLAIN = Pattern.compile("\\p{L}[\\p{L}\\p{N}_-]*");
    private static final Pattern LISTABLE = Pattern.compile("[@$#_]*\\p{L}[\\p{L}\\p{N}_ .:-]*");

    private final Map<String, Integer> counts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final int commonFrom;

    private final Vocabulary vocabulary;

    FieldNames(List<String> documents, Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
        documents.forEach(
                document -> ContentScan.fieldNames(document).forEach(name -> counts.merge(name, 1, Integer::sum)));
        commonFrom = Math.max(FEWEST_DOCUMENTS, documents.size() / 10);
    }

    /** Those that are worth a path. */
    List<String> common() {
        return structural()
                .filter(name -> count(name) >= commonFrom)
                .filter(PLAIN.asMatchPredicate())
                .limit(MOST_COMMON)
                .toList();
    }

    /** Those that stay only if they are listed. */
    List<String> keys() {
        return structural()
                .filter(name -> !KeptKeys.isWording(name, word -> false))
                .filter(LISTABLE.asMatchPredicate())
                .limit(MOST_KEYS)
                .toList();
    }

    private Stream<String> structural() {
        return counts.keySet().stream()
                .sorted(Comparator.comparingInt(this::count).reversed())
                .filter(name -> KeptKeys.isWording(name, this::isKnown));
    }

    /** How many documents have a word proves nothing: one login may be in them all. */
    private boolean isKnown(String word) {
        return vocabulary.knows(word) && !Words.FIRST_NAMES.has(word) && !Words.LAST_NAMES.has(word);
    }

    private int count(String name) {
        return counts.getOrDefault(name, 0);
    }
}
