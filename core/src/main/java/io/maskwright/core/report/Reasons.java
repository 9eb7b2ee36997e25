package io.maskwright.core.report;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.job.Job;
import io.maskwright.core.job.TableEntry;
import io.maskwright.core.masking.inside.Bundled;
import io.maskwright.core.masking.inside.KeptKeys;
import io.maskwright.core.masking.inside.Prose;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Shows why a person kept a column, without anyone whom she named. No list has every name, so a word is shown only if it
 * is known to be something else.
 */
final class Reasons {
    private static final Pattern PIECE = Pattern.compile("[\\p{L}\\p{M}\\p{N}_]++(?:(?<=\\d)[ ./:-]\\d++)*+");
    private static final Pattern RUN_OF_HIDDEN = Pattern.compile("(\\[hidden])(?:[ .'-]{1,2}\\[hidden])++");
    private static final Pattern TITLE_BEFORE = Pattern.compile("(?i)\\b(?:mr|mrs|ms|miss|dr|prof)\\.? $");
    private static final List<String> ENDINGS = List.of("", "s", "es", "d", "ed", "ing", "ly");
    private static final int SHORTEST_STEM = 3;
    private static final Set<String> WORDS = Bundled.lines(Reasons.class, "reason-words.txt").stream()
            .flatMap(line -> Stream.of(line.split(" ")))
            .collect(toSet());

    private final Set<String> schemaNames;

    /** The job's tables and columns stand in the report anyway. */
    Reasons(Job job) {
        schemaNames = job.dataInfo().stream()
                .flatMap(entry -> Stream.concat(
                        Stream.of(entry.source().tableName()), entry.lines().map(TableEntry.Line::fieldName)))
                .collect(toSet());
    }

    String shown(String typed) {
        String text = ReportText.prose(typed);
        String shown = PIECE.matcher(text)
                .replaceAll(piece ->
                        isSafe(piece.group(), text.substring(Math.max(0, piece.start() - 8), piece.start()))
                                ? "$0"
                                : ReportText.HIDDEN);
        return RUN_OF_HIDDEN.matcher(shown).replaceAll("$1");
    }

    private boolean isSafe(String word, String before) {
        if (schemaNames.contains(word) || word.matches("\\d{1,2}") || (word.equals("hidden") && before.endsWith("["))) {
            return true;
        }
        String folded = Prose.fold(word);
        boolean capital = Character.isUpperCase(word.codePointAt(0));
        boolean acronym = word.length() > 1 && word.equals(word.toUpperCase(Locale.ROOT));
        boolean startsSentence = before.isBlank() || before.matches("(?s).*\\p{Ll}[.!?] +");
        if (TITLE_BEFORE.matcher(before).find() || (capital && !acronym && !startsSentence)) {
            return false;
        }
        return KeptKeys.isName(folded) ? !capital && isListed(folded) : isFormOfListed(folded);
    }

    private static boolean isFormOfListed(String word) {
        return isListed(word)
                || ENDINGS.stream()
                        .filter(ending -> word.endsWith(ending) && word.length() - ending.length() >= SHORTEST_STEM)
                        .map(ending -> word.substring(0, word.length() - ending.length()))
                        .anyMatch(stem -> isListed(stem) || (word.endsWith("ing") && isListed(stem + "e")));
    }

    private static boolean isListed(String word) {
        return WORDS.contains(word) || KeptKeys.isKnown(word);
    }
}
