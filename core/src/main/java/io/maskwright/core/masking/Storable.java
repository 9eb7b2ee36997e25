package io.maskwright.core.masking;

import io.maskwright.core.masking.substitute.PhraseLookup;
import io.maskwright.core.masking.text.Decimals;
import io.maskwright.core.masking.text.LetterCase;
import io.maskwright.core.masking.text.Phrase;
import io.maskwright.core.masking.text.Utf8;
import io.maskwright.core.schema.ValueKind;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Says whether a column would store, exactly, a text that a user's parameters or code came up with. */
final class Storable implements PhraseLookup.Storage {
    private final Shape shape;
    private final @Nullable CharsetEncoder narrow;

    Storable(Shape shape) {
        this.shape = shape;
        narrow = shape.charset().startsWith("UTF-")
                ? null
                : Charset.forName(shape.charset()).newEncoder();
    }

    /** The text in the spelling that the column's kind prescribes; null if it does not fit. */
    @Nullable
    String stored(String text) {
        if (!shape.labels().isEmpty()) {
            return shape.labels().contains(text) ? text : null;
        }
        if (shape.holdsOnlyNumbers()) {
            BigDecimal number = Decimals.parse(text);
            return number != null && shape.holds(number) ? number.toPlainString() : null;
        }
        if (shape.kind() == ValueKind.DATE) {
            return isDate(text) ? text : null;
        }
        boolean fits = text.length() <= shape.maxLength() || text.codePointCount(0, text.length()) <= shape.maxLength();
        return fits && encodes(text) ? text : null;
    }

    /** As {@link #stored}, after cutting free text to the column's length. */
    @Nullable
    String cut(String text) {
        return stored(exact() ? text : Utf8.cut(text, shape.maxLength()));
    }

    /** No database takes half a surrogate pair, and PostgreSQL takes no NUL. */
    boolean encodes(String text) {
        boolean ascii = true;
        int at = 0;
        while (at < text.length()) {
            int codePoint = text.codePointAt(at);
            if (codePoint == 0 || (codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE)) {
                return false;
            }
            ascii &= codePoint < 0x80;
            at += Character.charCount(codePoint);
        }
        return ascii || narrow == null || narrow.canEncode(text);
    }

    @Override
    public boolean takes(Phrase phrase) {
        String listed = phrase.spelled(LetterCase.TITLE);
        if (exact()) {
            return stored(listed) != null;
        }
        return narrow == null
                || phrase.bytes(LetterCase.TITLE).length == listed.length()
                || Arrays.stream(LetterCase.values()).map(phrase::spelled).allMatch(this::encodes);
    }

    @Override
    public boolean exact() {
        return !shape.labels().isEmpty() || shape.holdsOnlyNumbers() || shape.holdsOnlyDates();
    }

    /** What the column takes, to complete "The column takes ...". */
    String expects() {
        NumberLimits limits = shape.numbers();
        if (!shape.labels().isEmpty()) {
            return "only the values that its enum or CHECK lists";
        }
        if (limits != null) {
            return limits.inWords();
        }
        if (exact()) {
            return shape.holdsOnlyDates() ? "dates such as 1990-12-31" : "numbers";
        }
        return (shape.maxLength() == Shape.UNLIMITED ? "text" : "up to " + shape.maxLength() + " characters") + " in "
                + shape.charset();
    }

    private static boolean isDate(String text) {
        try {
            int year = LocalDate.parse(text).getYear();
            return year >= 1 && year <= 9999;
        } catch (DateTimeParseException notADate) {
            return false;
        }
    }
}
