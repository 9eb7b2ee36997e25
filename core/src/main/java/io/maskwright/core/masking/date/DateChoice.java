package io.maskwright.core.masking.date;

import io.maskwright.core.masking.cipher.Keys;
import io.maskwright.core.masking.cipher.SipHash;
import io.maskwright.core.masking.substitute.Substitution;
import io.maskwright.core.masking.text.Ascii;
import io.maskwright.core.masking.text.TextBuffer;
import java.time.LocalDate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Replaces a date by one from a span of days. The infinities are kept. */
public final class DateChoice implements Substitution {
    /** A few of a span's days may not fit, as where a format spells May shorter than September. */
    private static final int ATTEMPTS = 256;

    /** Both days are included. */
    public record Span(LocalDate first, LocalDate last) {}

    private final SipHash hash;
    private final Function<LocalDate, Span> spans;
    private final Spelling spelling;
    private final int maxLength;

    /**
     * Prepares the choice.
     *
     * @param spans gives a date's span. A span of one day is written at midnight; of a longer one, another day than the
     *     value's is picked, and the time is kept
     */
    public DateChoice(Keys keys, Function<LocalDate, Span> spans, @Nullable DateFormat format, int maxLength) {
        hash = keys.hash("day");
        this.spans = spans;
        spelling = Spelling.of(format);
        this.maxLength = maxLength;
    }

    @Override
    public boolean write(byte[] bytes, int start, int end, TextBuffer out) {
        int day = spelling.read(bytes, start, end);
        if (day == Days.NONE) {
            out.append(bytes, start, end);
            return Ascii.isInfinity(bytes, start, end);
        }
        Span span = spans.apply(Days.date(day));
        int first = Days.of(span.first());
        int count = Days.of(span.last()) - first + 1;
        if (count == 1) {
            return spelling.writeMidnight(first, out) && out.fits(0, maxLength);
        }
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            int chosen = first + SipHash.below(count, hash.hash(day, attempt));
            out.truncate(0);
            if (chosen != day && spelling.write(chosen, out) && out.fits(0, maxLength)) {
                return true;
            }
        }
        return false;
    }
}
