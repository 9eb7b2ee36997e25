package io.maskwright.core.masking;

import io.maskwright.core.masking.date.DateFormat;
import io.maskwright.core.masking.date.DateSubstitution;
import io.maskwright.core.masking.substitute.Substitution;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts DateShift together from its parameter and its format. */
final class DateShift extends DateBehavior {
    private static final Parameter DAYS =
            new Parameter("days", "The furthest that a date moves, either way", 365, 1, 36_500);

    @Override
    Substitution substitution(MaskingKey key, Mask mask, @Nullable DateFormat format, int maxLength) {
        return new DateSubstitution(new AlgorithmKeys(key, "DateShift/1"), DAYS.valueIn(mask), format, maxLength);
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(DAYS);
    }
}
