package io.maskwright.core.masking.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An entry of a list, ready to be written in any case. Unlike a {@link WordList}'s words, it may be of any script. */
public final class Phrase {
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}+");

    private final String text;
    private final byte[] title;
    private final byte[] upper;
    private final byte[] lower;
    private final byte[] folded;
    private final byte[] decomposed;
    private final @Nullable BigDecimal number;
    private final byte[] plain;
    private final int length;

    public Phrase(String text) {
        this.text = text;
        title = text.getBytes(UTF_8);
        upper = spelled(LetterCase.UPPER).getBytes(UTF_8);
        lower = spelled(LetterCase.LOWER).getBytes(UTF_8);
        length = Math.max(Utf8.codePoints(upper, 0, upper.length), Utf8.codePoints(lower, 0, lower.length));
        FoldedText reader = FoldedText.loose();
        reader.read(title, 0, title.length);
        folded = reader.toBytes();
        byte[] apart = Normalizer.normalize(text, Normalizer.Form.NFD).getBytes(UTF_8);
        reader.read(apart, 0, apart.length);
        decomposed = reader.toBytes();
        number = Decimals.parse(text);
        plain = unaccented().getBytes(UTF_8);
    }

    /** Title case is the entry as it is listed. */
    public String spelled(LetterCase letterCase) {
        return switch (letterCase) {
            case UPPER -> text.toUpperCase(Locale.ROOT);
            case LOWER -> text.toLowerCase(Locale.ROOT);
            case TITLE -> text;
        };
    }

    public byte[] bytes(LetterCase letterCase) {
        return switch (letterCase) {
            case UPPER -> upper;
            case LOWER -> lower;
            case TITLE -> title;
        };
    }

    /** In code points, and in the case that makes it longest. */
    public int length() {
        return length;
    }

    public String unaccented() {
        return ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFD))
                .replaceAll("")
                .replace("ß", "ss");
    }

    /** Whether the value could be this entry, but for case, accents or the spelling of a number. */
    public boolean resembles(FoldedText value) {
        return value.is(folded)
                || value.is(decomposed)
                || value.resembles(plain, 0, plain.length)
                || (number != null && value.isNumber(number));
    }
}
