package io.maskwright.core.masking;

import io.maskwright.core.schema.ValueKind;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a masked value must fit. Columns joined by keys share the narrowest length, character set and range among them.
 *
 * @param maxLength in code points, or {@link #UNLIMITED}; algorithms that keep a value's length ignore it
 * @param charset the Java name of the character set in which the value will be stored
 * @param labels all that the column may hold, if an enum or a CHECK lists it; otherwise empty
 * @param numbers null unless the column is of a number type with limits
 */
public record Shape(
        ValueKind kind,
        int maxLength,
        String charset,
        List<String> labels,
        @Nullable NumberLimits numbers) {
    public static final int UNLIMITED = Integer.MAX_VALUE;

    public Shape(ValueKind kind, int maxLength, String charset, List<String> labels) {
        this(kind, maxLength, charset, labels, null);
    }

    public Shape(ValueKind kind, int maxLength, String charset) {
        this(kind, maxLength, charset, List.of());
    }

    public static Shape of(ValueKind kind) {
        return new Shape(kind, UNLIMITED, "UTF-8");
    }

    boolean holdsOnlyNumbers() {
        return kind == ValueKind.INTEGER || kind == ValueKind.DECIMAL;
    }

    boolean holdsOnlyDates() {
        return kind == ValueKind.DATE || kind == ValueKind.TIMESTAMP;
    }

    /** Whether the column would store the number exactly. */
    boolean holds(BigDecimal number) {
        return (numbers == null || numbers.holds(number))
                && (kind != ValueKind.INTEGER || number.stripTrailingZeros().scale() <= 0)
                && (maxLength == UNLIMITED
                        || number.stripTrailingZeros().toPlainString().length() <= maxLength);
    }
}
