package io.maskwright.core.masking.inside;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells a document's own vocabulary from keys that may be data, as in an object that is keyed by login or by phone. */
public final class KeptKeys {
    private static final Pattern HUMP = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})");
    private static final int MOST_DIGITS = 2;
    private static final int MOST_TRIES = 20;

    private final Set<String> listed = new HashSet<>();

    KeptKeys(List<String> keys, Position root) {
        keys.forEach(key -> listed.add(Prose.fold(key.strip())));
        for (Step first : root.pending()) {
            for (Step step = first; step != null; step = step.next()) {
                if (step.name().startsWith(".")) {
                    listed.add(Prose.fold(step.name().substring(1)));
                }
            }
        }
    }

    /** The folded words of a key, in whichever way it joins them. */
    public static List<String> words(String key) {
        return Prose.words(Prose.fold(HUMP.matcher(key).replaceAll(" ")));
    }

    /** Whether a word is too common, or too short, to be anyone's. */
    public static boolean isEveryday(String word) {
        return Lexicon.SPARED.contains(word) || (word.length() == 1 && word.charAt(0) < 0x80);
    }

    /** Whether a key has neither the digits of a number nor the sign of an address. */
    public static boolean isWording(String key) {
        return key.indexOf('@', 1) < 0
                && key.codePoints().filter(Character::isDigit).count() <= MOST_DIGITS;
    }

    /** A result is never a key that stays, since a database may drop one of two equal keys. */
    String mask(String key, TextSearch search) {
        if (stays(key)) {
            return key;
        }
        String masked = search.whole(key);
        for (int tries = 0; tries < MOST_TRIES && stays(masked); tries++) {
            masked = search.scramble(masked);
        }
        return masked;
    }

    private boolean stays(String key) {
        return listed.contains(Prose.fold(key))
                || (isWording(key) && words(key).stream().allMatch(KeptKeys::isEveryday));
    }
}
