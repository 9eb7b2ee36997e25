package io.maskwright.core.masking.date;

import io.maskwright.core.masking.text.Ascii;
import io.maskwright.core.masking.text.TextBuffer;
import org.jspecify.annotations.Nullable;

/** Moves dates by a given number of days and keeps their time, so that the order of any two survives. */
public final class DateOffset {
    private final Spelling spelling;

    /** Without a format, values are in ISO form. */
    public DateOffset(@Nullable DateFormat format) {
        spelling = Spelling.of(format);
    }

    /** Returns false for what is no date. The ends of the calendar stand for "never" and "always", and are kept. */
    public boolean write(byte[] bytes, int start, int end, int days, TextBuffer out) {
        int day = spelling.read(bytes, start, end);
        if (day == Days.NONE && !Ascii.isInfinity(bytes, start, end)) {
            return false;
        }
        if (day == Days.NONE || day == 0 || day == Days.COUNT - 1) {
            out.append(bytes, start, end);
        } else {
            // A two-digit year that wraps round is still the right one.
            spelling.write(Math.max(0, Math.min(Days.COUNT - 1, day + days)), out);
        }
        return true;
    }
}
