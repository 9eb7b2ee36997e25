package io.maskwright.core.masking;

import static java.util.Objects.requireNonNull;

import io.maskwright.core.masking.date.DateChoice;
import io.maskwright.core.masking.date.DateFormat;
import io.maskwright.core.masking.substitute.Substitution;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps only which period of the calendar a date is in. */
final class DateBucket extends DateBehavior {
    private static final Map<String, Integer> MONTHS = Map.of("year", 12, "quarter", 3, "month", 1, "decade", 120);
    private static final Parameter PERIOD = Parameter.choice(
            "period", "The period that a date stays in", List.of("year", "quarter", "month", "decade"));
    private static final Parameter WRITE = Parameter.choice(
            "write", "Another day of the period, or its first day at midnight", List.of("other", "first"));

    @Override
    public List<Parameter> parameters() {
        return List.of(PERIOD, WRITE);
    }

    @Override
    Substitution substitution(MaskingKey key, Mask mask, @Nullable DateFormat format, int maxLength) {
        int months = requireNonNull(MONTHS.get(PERIOD.textIn(mask)));
        boolean others = WRITE.isDefaultIn(mask);
        return new DateChoice(
                new AlgorithmKeys(key, "DateBucket/1"),
                date -> {
                    int start = (date.getYear() * 12 + date.getMonthValue() - 1) / months * months;
                    // The first decade has no year 0.
                    LocalDate first = firstDay(Math.max(12, start));
                    return new DateChoice.Span(
                            first, others ? firstDay(start + months).minusDays(1) : first);
                },
                format,
                maxLength);
    }

    private static LocalDate firstDay(int month) {
        return LocalDate.of(month / 12, month % 12 + 1, 1);
    }
}
