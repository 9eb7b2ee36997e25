package io.maskwright.core.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.maskwright.core.masking.text.WordList;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A list of folded words, which is read when it is first asked. In its file, an underscore joins a name's words. */
enum Words {
    FIRST_NAMES(WordList::firstNames),
    LAST_NAMES(WordList::lastNames),
    CITIES(WordList::cities),
    /** Words that stand in street addresses, such as "avenue". */
    STREET_WORDS,
    /** Ordinary words that are also names, and so prove nothing. */
    COMMON_WORDS,
    /** Words that stand in the names of companies. */
    COMPANY_WORDS,

    // The rest are words of tables' and columns' names.
    PEOPLE,
    ORGANIZATIONS,
    PLACES,
    THINGS,
    /** Words that make a column say something about a value rather than hold it, as in "phone type". */
    ATTRIBUTES,
    KEYS,
    TIMES,
    /** Words that change nothing about what a column holds, as in "home phone 2". */
    FILLERS,
    /** Known only so that no shorter word is found inside them, as "city" is in "capacity". */
    OTHERS;

    private static final Pattern ACCENTS = Pattern.compile("\\p{M}");
    private static final List<String> ENDINGS = List.of("s", "es", "n", "en", "e");
    private static final int SHORTEST_STEM = 3;

    private static final Map<Words, Set<String>> LOADED = new ConcurrentHashMap<>();

    @SuppressWarnings("ImmutableEnumChecker") // A method reference holds no state.
    private final @Nullable Supplier<WordList> ofMasking;

    Words() {
        this(null);
    }

    Words(@Nullable Supplier<WordList> ofMasking) {
        this.ofMasking = ofMasking;
    }

    /** Lower case without accents. */
    static String fold(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        for (int at = 0; at < lower.length(); at++) {
            if (lower.charAt(at) > 0x7f) {
                return ACCENTS.matcher(Normalizer.normalize(lower, Normalizer.Form.NFD))
                        .replaceAll("")
                        .replace("ß", "ss")
                        .replace('ø', 'o')
                        .replace('ł', 'l');
            }
        }
        return lower;
    }

    /** The runs of letters in a text, folded. */
    static List<String> in(String text) {
        String folded = fold(text);
        List<String> words = new ArrayList<>(4);
        int start = 0;
        for (int at = 0; at <= folded.length(); at++) {
            if (at == folded.length() || !Character.isLetter(folded.charAt(at))) {
                if (at > start) {
                    words.add(folded.substring(start, at));
                }
                start = at + 1;
            }
        }
        return words;
    }

    static byte[] resource(String name) {
        try (InputStream stream = requireNonNull(Words.class.getResourceAsStream(name), name)) {
            return stream.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What only looks like a plural of a word for people, as "pais" does of "pai", keeps its own meaning. */
    static boolean meansPeople(String word) {
        return PEOPLE.has(word)
                || (PEOPLE.hasFormOf(word) && !PLACES.has(word) && !THINGS.has(word) && !ORGANIZATIONS.has(word));
    }

    boolean has(String word) {
        return all().contains(word);
    }

    /** Also finds the plurals of most words, in the languages that the lists cover. */
    boolean hasFormOf(String word) {
        Set<String> words = all();
        if (words.contains(word)) {
            return true;
        }
        for (String ending : ENDINGS) {
            int stem = word.length() - ending.length();
            if (stem >= SHORTEST_STEM + (ending.equals("s") ? 0 : 1)
                    && word.endsWith(ending)
                    && words.contains(word.substring(0, stem))) {
                return true;
            }
        }
        return word.endsWith("ies") && words.contains(word.substring(0, word.length() - 3) + "y");
    }

    private Set<String> all() {
        Set<String> words = LOADED.get(this);
        return words != null ? words : LOADED.computeIfAbsent(this, Words::read);
    }

    private Set<String> read() {
        Set<String> words = new HashSet<>();
        String file = "words/" + name().toLowerCase(Locale.ROOT).replace('_', '-') + ".txt";
        for (String line : new String(resource(file), UTF_8).lines().toList()) {
            if (!line.startsWith("#")) {
                Collections.addAll(words, line.split(" "));
            }
        }
        if (ofMasking != null) {
            ofMasking.get().words().forEach(word -> words.add(fold(word).replace(' ', '_')));
        }
        words.remove("");
        return words;
    }
}
