package io.maskwright.core.masking.inside;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.masking.text.Phrases;
import io.maskwright.core.masking.text.WordList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The frozen word lists by which free text is read, all folded. A locale knows its own names and the English ones. */
record Lexicon(Set<String> firstNames, Set<String> lastNames) {
    static final String ENGLISH = "en";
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
    /** The everyday words that are not names too. */
    static final Set<String> SPARED = words("everyday-words.txt");

    static final Set<String> EVERYDAY = words("everyday-words.txt", "everyday-names.txt");
    static final Set<String> FIELD_WORDS = words("field-words.txt");

    static final List<String> FILLER = WordList.filler().words();

    private static final Map<String, Lexicon> BY_LOCALE = new ConcurrentHashMap<>();

    static Lexicon of(String locale) {
        return BY_LOCALE.computeIfAbsent(
                locale,
                unused -> new Lexicon(
                        names(WordList.firstNames(), locale, "first-names"),
                        names(WordList.lastNames(), locale, "last-names")));
    }

    boolean hasName(String folded) {
        return firstNames.contains(folded) || lastNames.contains(folded);
    }

    private static Set<String> names(WordList english, String locale, String list) {
        List<String> names = new ArrayList<>(english.words());
        if (!locale.equals(ENGLISH)) {
            names.addAll(Phrases.frozen(locale, list).texts());
        }
        return folded(names);
    }

    private static Set<String> folded(List<String> words) {
        return words.stream().map(Prose::fold).collect(toSet());
    }

    private static Set<String> words(String... files) {
        return folded(Stream.of(files)
                .flatMap(file -> Bundled.lines(Lexicon.class, file).stream())
                .flatMap(line -> Stream.of(line.split(" ")))
                .toList());
    }
}
