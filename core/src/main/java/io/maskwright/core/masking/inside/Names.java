package io.maskwright.core.masking.inside;

import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.masking.Shape;
import java.util.Map;

/** Tells which words of a text are people's names, by the lists and by what stands around them. */
final class Names {
    /** What the word before says of the next, if only a space or a hyphen lies between them. */
    enum After {
        SENTENCE,
        WORD,
        TITLE,
        NAME
    }

    private final OneValue first;
    private final OneValue last;
    private final Lexicon lists;
    private final Spare spare;

    Names(MaskingKey key, Shape shape, String locale, Spare spare) {
        first = OneValue.of("FirstName", Map.of("locale", locale), key, shape);
        last = OneValue.of("LastName", Map.of("locale", locale), key, shape);
        lists = Lexicon.of(locale);
        this.spare = spare;
    }

    /** @param next the capitalized word that follows after one space, folded; otherwise empty */
    boolean isName(String word, String folded, After after, String next) {
        boolean capital = Character.isUpperCase(word.codePointAt(0));
        boolean everyday = Lexicon.EVERYDAY.contains(folded);
        if (spare == Spare.UNCERTAIN) {
            return capital
                    && (after == After.NAME
                            || after == After.TITLE
                            || (!everyday
                                    && lists.firstNames().contains(folded)
                                    && lists.lastNames().contains(next)));
        }
        if (lists.hasName(folded)) {
            return !everyday || capital || after == After.TITLE;
        }
        if (after == After.TITLE || after == After.NAME) {
            return capital ? word.length() > 1 || !everyday : after == After.TITLE && !everyday;
        }
        return capital
                && !everyday
                && (spare == Spare.UNRECOGNIZED
                        ? lists.lastNames().contains(next)
                        : after != After.SENTENCE || !next.isEmpty());
    }

    /** Whether a capitalized word could go on a name. */
    boolean mayFollow(String folded) {
        return !Lexicon.EVERYDAY.contains(folded) || lists.lastNames().contains(folded);
    }

    /** As FullName has it, the last of several words is the last name. */
    String mask(String word, String folded, After after, String next) {
        boolean given = !next.isEmpty()
                || (after != After.NAME
                        && after != After.TITLE
                        && lists.firstNames().contains(folded));
        String masked = (given ? first : last).mask(word);
        return word.length() == 1 ? masked.substring(0, 1) : masked;
    }
}
