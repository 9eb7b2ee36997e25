package io.maskwright.core.masking.inside;

import static java.util.stream.Collectors.toSet;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells a document's own vocabulary from keys that may be data, as in an object that is keyed by login or by phone. */
public final class KeptKeys {
    private static final Pattern HUMP = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll}{2})");
    private static final int MOST_DIGITS = 2;
    private static final int MOST_TRIES = 20;
    private static final int MOST_REMEMBERED = 10_000;

    private final Set<String> listed;

    /** Only keys that stay are remembered, since the others may be personal. */
    private final Set<String> staying = new HashSet<>();

    public KeptKeys(List<String> keys) {
        listed = keys.stream().map(key -> Prose.fold(key.strip())).collect(toSet());
    }

    /**
     * Whether a key is made of known words, in whichever way it joins them, and has no number or address in it.
     *
     * @param alsoKnown takes a folded word that the lists lack
     */
    public static boolean isWording(String key, Predicate<String> alsoKnown) {
        if (key.indexOf('@', 1) > 0
                || key.codePoints().filter(Character::isDigit).count() > MOST_DIGITS) {
            return Lexicon.FIELD_WORDS.contains(Prose.fold(key));
        }
        List<String> words = Prose.words(Prose.fold(HUMP.matcher(key).replaceAll(" ")));
        // Alone, max is as likely someone's name.
        return !readsAsName(words)
                && words.stream()
                        .skip(words.size() > 1 && words.get(0).equals("max") ? 1 : 0)
                        .allMatch(word -> isKnown(word) || alsoKnown.test(word));
    }

    /** Whether a folded word is one that documents and ordinary sentences are made of. */
    public static boolean isKnown(String word) {
        return isListed(word) || isInitial(word) || (!isName(word) && isPlural(word));
    }

    public static boolean isName(String word) {
        return Lexicon.of(Lexicon.ENGLISH).hasName(word);
    }

    private static boolean isPlural(String word) {
        return Stream.of(word.replaceFirst("s$", ""), word.replaceFirst("es$", ""), word.replaceFirst("ies$", "y"))
                .anyMatch(stem -> stem.length() > 1 && isListed(stem));
    }

    private static boolean isListed(String word) {
        return Lexicon.SPARED.contains(word) || Lexicon.FIELD_WORDS.contains(word);
    }

    private static boolean isInitial(String word) {
        return word.length() == 1 && word.charAt(0) < 0x80;
    }

    /** As j.price does, although price is a word. */
    private static boolean readsAsName(List<String> words) {
        return words.size() > 1
                && words.stream().anyMatch(KeptKeys::isInitial)
                && words.stream().anyMatch(KeptKeys::isName);
    }

    /** A result is never a key that stays, since a database may drop one of two equal keys. */
    public String mask(String key, UnaryOperator<String> first, UnaryOperator<String> again) {
        if (stays(key)) {
            return key;
        }
        String masked = first.apply(key);
        for (int tries = 0; tries < MOST_TRIES && stays(masked); tries++) {
            masked = again.apply(masked);
        }
        return masked;
    }

    private boolean stays(String key) {
        if (staying.contains(key)) {
            return true;
        }
        boolean stays = listed.contains(Prose.fold(key)) || isWording(key, word -> false);
        if (stays && staying.size() < MOST_REMEMBERED) {
            staying.add(key);
        }
        return stays;
    }
}
