package io.maskwright.core.masking.inside;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.masking.Shape;
import io.maskwright.core.masking.cipher.Keys;
import io.maskwright.core.masking.cipher.SipHash;
import io.maskwright.core.schema.ValueKind;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Rewrites a text in one pass: known values first, then identifiers, then names, then the words that remain. */
final class TextSearch {
    private static final int NEAR = 4;

    private final Identifiers identifiers;
    private final Names names;
    private final Spare spare;
    private final SipHash hash;

    TextSearch(MaskingKey key, Keys keys, Shape column, String locale, Spare spare) {
        Shape shape = new Shape(ValueKind.TEXT, Shape.UNLIMITED, column.charset());
        identifiers = new Identifiers(key, shape, locale, spare);
        names = new Names(key, shape, locale, spare);
        this.spare = spare;
        hash = keys.hash("filler");
    }

    String mask(String text, KnownValues known) {
        identifiers.read(text);
        String masked = new Pass(text, known).run();
        identifiers.read("");
        return masked;
    }

    /** Masks all of a text: as the identifier that it is, or else by scrambling. */
    String whole(String text) {
        identifiers.read(text);
        Identifiers.Found found = identifiers.at(0);
        identifiers.read("");
        return found != null && found.end() == text.length() ? found.masked() : scramble(text);
    }

    String scramble(String text) {
        return identifiers.scramble(text);
    }

    private final class Pass {
        private final String text;
        private final KnownValues known;
        private final StringBuilder out;
        private final long seed;
        private Names.After after = Names.After.SENTENCE;

        Pass(String text, KnownValues known) {
            this.text = text;
            this.known = known;
            out = new StringBuilder(text.length() + 32);
            // Filler depends on the whole text, so that it does not tell which words are the same.
            byte[] bytes = hidesWords() ? text.getBytes(UTF_8) : new byte[0];
            seed = hash.hash(bytes, 0, bytes.length);
        }

        String run() {
            for (int at = 0; at < text.length(); ) {
                at = step(at);
            }
            return out.toString();
        }

        private boolean hidesWords() {
            return spare == Spare.EVERYDAY || spare == Spare.NOTHING;
        }

        /** Writes what starts at a position, and returns where it ends. */
        private int step(int start) {
            if (text.charAt(start) == ' ') {
                out.append(' ');
                return start + 1;
            }
            int end = Prose.wordEnd(text, start);
            String word = text.substring(start, end);
            String folded = Prose.fold(word);
            Identifiers.Found found = identifiers.at(start);
            int knownEnd = known.end(text, start, folded);
            if (found != null || knownEnd > start) {
                return phrase(start, knownEnd, found);
            }
            if (Prose.isLetter(word.codePointAt(0))) {
                word(word, folded, start, end);
            } else if (Character.isDigit(word.codePointAt(0))) {
                number(word, folded, nearDigit(start - 1, -1) || nearDigit(end, 1));
            } else {
                out.append(word);
                punctuation(word.charAt(0));
            }
            return end;
        }

        private int phrase(int start, int knownEnd, Identifiers.@Nullable Found found) {
            int end = Math.max(knownEnd, found == null ? start : found.end());
            String phrase = text.substring(start, end);
            KnownValues.Known own = known.get(Prose.fold(phrase));
            if (own != null && !own.masked().isEmpty()) {
                out.append(own.like(phrase));
            } else {
                out.append(found != null && found.end() == end ? found.masked() : scramble(phrase));
            }
            after = own != null && own.name() ? Names.After.NAME : Names.After.WORD;
            return end;
        }

        /** Short numbers in a row may be a date, or a long number that is spaced out. */
        private boolean nearDigit(int from, int direction) {
            return IntStream.range(0, NEAR)
                    .map(step -> from + step * direction)
                    .takeWhile(at -> at >= 0 && at < text.length() && !Prose.isLetter(text.charAt(at)))
                    .anyMatch(at -> Character.isDigit(text.charAt(at)));
        }

        private void number(String digits, String folded, boolean inSeries) {
            KnownValues.Known own = known.get(folded);
            if (own != null && !own.masked().isEmpty()) {
                out.append(own.masked());
            } else {
                boolean spared = !hidesWords() || (spare == Spare.EVERYDAY && digits.length() <= 2 && !inSeries);
                out.append(own == null && spared ? digits : scramble(digits));
            }
            after = Names.After.WORD;
        }

        private void punctuation(char sign) {
            if (".!?\n".indexOf(sign) >= 0) {
                after = sign == '.' && after == Names.After.TITLE ? after : Names.After.SENTENCE;
            } else if (sign != '-' && sign != '\'' && sign != '’' && after != Names.After.SENTENCE) {
                after = Names.After.WORD;
            }
        }

        private void word(String word, String folded, int start, int end) {
            KnownValues.Known own = own(word, folded);
            String next = nextName(end);
            boolean title = own == null && Lexicon.TITLES.contains(folded);
            boolean name = own != null || (!title && names.isName(word, folded, after, next));
            if (own != null && !own.masked().isEmpty()) {
                out.append(own.like(word));
            } else if (name) {
                out.append(names.mask(word, folded, after, next));
            } else if (!hidesWords() || (spare == Spare.EVERYDAY && isNoName(word, folded))) {
                out.append(word);
            } else {
                filler(word, start);
            }
            after = title
                    ? Names.After.TITLE
                    : name && (own == null || own.name()) ? Names.After.NAME : Names.After.WORD;
        }

        /** Any word is a name to someone, so a listed one must also not stand where, or as, a name or an initial does. */
        private boolean isNoName(String word, String folded) {
            boolean asName = Character.isUpperCase(word.charAt(0))
                    && (word.length() == 1
                            ? !word.equals("I")
                            : after != Names.After.SENTENCE && Character.isLowerCase(word.charAt(1)));
            return Lexicon.SPARED.contains(folded) && after != Names.After.TITLE && !asName;
        }

        /** The row's own value that a word is, or is the plural or genitive of. */
        private KnownValues.@Nullable Known own(String word, String folded) {
            KnownValues.Known own = known.get(folded);
            boolean everyday = Lexicon.EVERYDAY.contains(folded);
            if (own == null && !everyday && folded.endsWith("s")) {
                KnownValues.Known stem = known.get(folded.substring(0, folded.length() - 1));
                return stem != null && stem.name() ? new KnownValues.Known(word, "", true) : null;
            }
            // The "street" of an address, and the "info" of an email, are no one's.
            return own != null && everyday && !own.name() && own.masked().isEmpty() ? null : own;
        }

        private String nextName(int end) {
            int start = end + 1;
            if (start >= text.length() || text.charAt(end) != ' ' || !Character.isUpperCase(text.charAt(start))) {
                return "";
            }
            String next = Prose.fold(text.substring(start, Prose.wordEnd(text, start)));
            return names.mayFollow(next) ? next : "";
        }

        private void filler(String word, int start) {
            int pick = SipHash.below(Lexicon.FILLER.size(), hash.hash(seed, start));
            if (Lexicon.FILLER.get(pick).equalsIgnoreCase(word)) {
                pick = (pick + 1) % Lexicon.FILLER.size();
            }
            String filler = Lexicon.FILLER.get(pick);
            boolean unspaced = Prose.isUnspaced(word.codePointAt(0));
            out.append(unspaced ? filler + " " : Prose.inCaseOf(word, Prose.capitalized(filler)));
        }
    }
}
