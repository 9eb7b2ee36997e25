package io.maskwright.core.masking.date;

import io.maskwright.core.masking.cipher.Keys;
import io.maskwright.core.masking.substitute.Substitution;
import io.maskwright.core.masking.text.Ascii;
import io.maskwright.core.masking.text.TextBuffer;
import org.jspecify.annotations.Nullable;

/** Moves a value's date and keeps its time. The infinities are kept: they are no one's date. */
public final class DateSubstitution implements Substitution {
    private final DayShuffle shuffle;
    private final Spelling spelling;
    private final int maxLength;

    /** Without a format, values are in ISO form. */
    public DateSubstitution(Keys keys, int maxShift, @Nullable DateFormat format, int maxLength) {
        shuffle = new DayShuffle(keys, maxShift);
        spelling = Spelling.of(format);
        this.maxLength = maxLength;
    }

    @Override
    public boolean write(byte[] bytes, int start, int end, TextBuffer out) {
        int day = spelling.read(bytes, start, end);
        if (day == Days.NONE) {
            boolean infinite = Ascii.isInfinity(bytes, start, end);
            if (infinite) {
                out.append(bytes, start, end);
            }
            return infinite;
        }
        // Walking on along the cycle to a day that can be written keeps the mapping one-to-one.
        int first = shuffle.next(day);
        int shifted = first;
        do {
            if (spelling.write(shifted, out) && out.fits(0, maxLength)) {
                return true;
            }
            out.truncate(0);
            shifted = shuffle.next(shifted);
        } while (shifted != day && shifted != first);
        // No other day of the block will do: a two-digit year that wraps round is still a different date.
        spelling.write(first, out);
        return out.fits(0, maxLength);
    }
}
