package io.maskwright.core.masking;

import io.maskwright.core.masking.date.DateFormat;
import io.maskwright.core.masking.substitute.Substitution;
import org.jspecify.annotations.Nullable;

/** What the algorithms for dates share: the format, and what it needs of a column. */
abstract class DateBehavior implements Algorithm.Behavior {
    /** Without a format, values are in ISO form. */
    abstract Substitution substitution(MaskingKey key, Mask mask, @Nullable DateFormat format, int maxLength);

    @Override
    public final Masker masker(MaskingKey key, Mask mask, Shape shape) {
        DateFormat format = format(mask, shape);
        int length = shape.holdsOnlyDates() ? Shape.UNLIMITED : shape.maxLength();
        String expected = format == null
                ? "is not a date of the years 1 to 9999 in the format yyyy-MM-dd, with or without a time"
                : "is not a date in the format " + format.pattern() + ", or no date near it fits the column";
        return SubstitutingMasker.distinct(substitution(key, mask, format, length), length, expected);
    }

    @Override
    public final int minLength(Mask mask, Shape shape) {
        if (shape.holdsOnlyDates()) {
            return 0;
        }
        DateFormat format = format(mask, shape);
        return format == null ? DateFormat.ISO_LENGTH : format.minLength();
    }

    @Override
    public final boolean takesDateFormat() {
        return true;
    }

    private static @Nullable DateFormat format(Mask mask, Shape shape) {
        String pattern = mask.dateFormat();
        return pattern == null || shape.holdsOnlyDates() ? null : new DateFormat(pattern);
    }
}
