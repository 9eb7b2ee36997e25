package io.maskwright.core.masking;

import io.maskwright.core.masking.date.DateChoice;
import io.maskwright.core.masking.date.DateFormat;
import io.maskwright.core.masking.substitute.Substitution;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Picks a day between two bounds. */
final class DateRange extends DateBehavior {
    private static final Parameter MIN = Parameter.date("min", "The earliest result", "1971-01-01");
    private static final Parameter MAX = Parameter.date("max", "The latest result", "2000-12-31");

    @Override
    public List<Parameter> parameters() {
        return List.of(MIN, MAX);
    }

    @Override
    public Mask complete(Mask mask) {
        if (!span(mask).last().isAfter(span(mask).first())) {
            throw MAX.invalid(mask, "must be a later day than \"min\".");
        }
        return mask;
    }

    @Override
    Substitution substitution(MaskingKey key, Mask mask, @Nullable DateFormat format, int maxLength) {
        DateChoice.Span span = span(mask);
        return new DateChoice(new AlgorithmKeys(key, "DateRange/1"), date -> span, format, maxLength);
    }

    private static DateChoice.Span span(Mask mask) {
        return new DateChoice.Span(LocalDate.parse(MIN.textIn(mask)), LocalDate.parse(MAX.textIn(mask)));
    }
}
