package io.maskwright.core.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Splits the name of a table or a column into words, and writes out the usual abbreviations. */
final class NameWords {
    private static final Map<String, String> ABBREVIATIONS = new HashMap<>();

    private static final Pattern TELLING_ENDS = Pattern.compile(".*(?:ame|ate|id|ype|ode|lag|unt|ber|tus)");

    static {
        for (String line : new String(Words.resource("words/abbreviations.txt"), UTF_8)
                .lines()
                .toList()) {
            String[] words = line.split(" ", -1);
            for (int at = 1; at < words.length && !line.startsWith("#"); at++) {
                ABBREVIATIONS.put(words[at], words[0]);
            }
        }
    }

    private NameWords() {}

    /** Splits at signs, at digits and at changes of case. The words are folded. */
    static List<String> split(String name) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= name.length(); at++) {
            boolean sign = at == name.length() || !Character.isLetterOrDigit(name.charAt(at));
            if (sign || (at > start && startsWord(name, at))) {
                if (at > start) {
                    words.add(spelledOut(Words.fold(name.substring(start, at))));
                }
                start = sign ? at + 1 : at;
            }
        }
        return words;
    }

    static String spelledOut(String word) {
        return ABBREVIATIONS.getOrDefault(word, word);
    }

    /** Whether a word leaves a name's meaning alone: a filler, a number, or a prefix such as the "c" of "c_last". */
    static boolean isFiller(String word) {
        return Words.FILLERS.has(word)
                || Character.isDigit(word.charAt(0))
                || (word.length() <= 2 && !Words.KEYS.has(word));
    }

    /** The letters with which most columns of a table begin, as "cst" in CSTLNAME and CSTPHONE; else empty. */
    static String sharedPrefix(List<String> names) {
        for (int length = 4; length >= 2 && names.size() >= 4; length--) {
            Map<String, Integer> counts = new HashMap<>();
            for (String name : names) {
                String prefix = name.length() > length + 1 ? Words.fold(name.substring(0, length)) : "";
                if (!prefix.isEmpty() && counts.merge(prefix, 1, Integer::sum) * 4 >= names.size() * 3) {
                    return prefix;
                }
            }
        }
        return "";
    }

    /** The letters with which most columns of a table end, as "fou" in NOMFOU and RUEFOU; else empty. */
    static String sharedSuffix(List<String> names) {
        for (int length = 12; length >= 3 && names.size() >= 3; length--) {
            Map<String, Integer> counts = new HashMap<>();
            for (String name : names) {
                String suffix = name.length() > length + 1 ? Words.fold(name.substring(name.length() - length)) : "";
                int count = suffix.isEmpty() ? 0 : counts.merge(suffix, 1, Integer::sum);
                // A shared "name" or "date" is what the columns hold, not their table's mark.
                if (count >= 3
                        && count * 3 >= names.size() * 2
                        && !TELLING_ENDS.matcher(suffix).matches()) {
                    return suffix;
                }
            }
        }
        return "";
    }

    private static boolean startsWord(String name, int at) {
        char before = name.charAt(at - 1);
        char here = name.charAt(at);
        boolean lowerFollows = at + 1 < name.length() && Character.isLowerCase(name.charAt(at + 1));
        return Character.isDigit(before) != Character.isDigit(here)
                || (Character.isUpperCase(here) && (Character.isLowerCase(before) || lowerFollows));
    }
}
