package io.maskwright.core.masking.inside;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.masking.text.WordList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The frozen word lists by which free text is read, all folded. */
final class Lexicon {
    static final Set<String> TITLES = Set.of(
            "mr",
            "mrs",
            "ms",
            "miss",
            "mx",
            "dr",
            "prof",
            "herr",
            "herrn",
            "frau",
            "mme",
            "mlle",
            "madame",
            "monsieur",
            "sr",
            "sra",
            "senor",
            "senora",
            "sig",
            "signor",
            "signora",
            "dott",
            "dhr",
            "mevr",
            "mevrouw",
            "meneer");
    static final Set<String> EVERYDAY = everyday();
    static final Set<String> FIRST_NAMES = folded(WordList.firstNames().words());
    static final Set<String> LAST_NAMES = folded(WordList.lastNames().words());
    static final List<String> FILLER = WordList.filler().words();

    private Lexicon() {}

    private static Set<String> folded(List<String> words) {
        return words.stream().map(Prose::fold).collect(toSet());
    }

    private static Set<String> everyday() {
        return folded(Bundled.lines(Lexicon.class, "everyday-words.txt").stream()
                .flatMap(line -> Stream.of(line.split(" ")))
                .toList());
    }
}
