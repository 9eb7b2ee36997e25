package io.maskwright.core.masking;

import io.maskwright.core.masking.date.DateFormat;
import io.maskwright.core.masking.date.DateSubstitution;
import io.maskwright.core.schema.ValueKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts DateShift together from its parameter and its format. */
final class DateShift implements Algorithm.Behavior {
    private static final Parameter DAYS =
            new Parameter("days", "The furthest that a date moves, either way", 365, 1, 36_500);

    @Override
    public Masker masker(MaskingKey key, Mask mask, Shape shape) {
        DateFormat format = format(mask, shape);
        int length = isTyped(shape) ? Shape.UNLIMITED : shape.maxLength();
        String expected = format == null
                ? "is not a date of the years 1 to 9999 in the format yyyy-MM-dd, with or without a time"
                : "is not a date in the format " + format.pattern() + ", or no date near it fits the column";
        return SubstitutingMasker.distinct(
                new DateSubstitution(new AlgorithmKeys(key, "DateShift/1"), DAYS.valueIn(mask), format, length),
                length,
                expected);
    }

    @Override
    public int minLength(Mask mask, Shape shape) {
        if (isTyped(shape)) {
            return 0;
        }
        DateFormat format = format(mask, shape);
        return format == null ? DateFormat.ISO_LENGTH : format.minLength();
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(DAYS);
    }

    @Override
    public boolean takesDateFormat() {
        return true;
    }

    private static @Nullable DateFormat format(Mask mask, Shape shape) {
        String pattern = mask.dateFormat();
        return pattern == null || isTyped(shape) ? null : new DateFormat(pattern);
    }

    private static boolean isTyped(Shape shape) {
        return shape.kind() == ValueKind.DATE || shape.kind() == ValueKind.TIMESTAMP;
    }
}
