package io.maskwright.core.masking.row;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.masking.NonConformantValue;
import io.maskwright.core.masking.RowContext;
import io.maskwright.core.masking.cipher.Keys;
import io.maskwright.core.masking.cipher.SipHash;
import io.maskwright.core.masking.date.DateFormat;
import io.maskwright.core.masking.date.DateOffset;
import io.maskwright.core.masking.inside.TextMasker;
import io.maskwright.core.masking.text.TextBuffer;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Moves every date of one person by the same number of days, which is never none. */
public final class PersonShiftMasker extends TextMasker {
    private final String by;
    private final int furthest;
    private final DateOffset offset;
    private final String expected;
    private final SipHash hash;
    private final TextBuffer buffer = new TextBuffer();

    public PersonShiftMasker(Keys keys, String by, int furthest, @Nullable DateFormat format, int maxLength) {
        super(maxLength);
        this.by = by;
        this.furthest = furthest;
        offset = new DateOffset(format);
        expected = "is not a date of the years 1 to 9999 in the format "
                + (format == null ? "yyyy-MM-dd" : format.pattern());
        hash = keys.hash("shift");
    }

    @Override
    protected String mask(String text, RowContext rows, int index) {
        rows.require(by);
        byte[] person = rows.source(by, index).toLowerCase(Locale.ROOT).getBytes(UTF_8);
        int pick = SipHash.below(2 * furthest, hash.hash(person, 0, person.length)) - furthest;
        byte[] date = text.getBytes(UTF_8);
        buffer.truncate(0);
        if (!offset.write(date, 0, date.length, pick < 0 ? pick : pick + 1, buffer)) {
            throw new NonConformantValue(index, expected);
        }
        String moved = new String(buffer.bytes(), 0, buffer.length(), UTF_8);
        if (!fits(moved)) {
            throw new NonConformantValue(index, "is too long for its column once it is moved");
        }
        return moved;
    }
}
