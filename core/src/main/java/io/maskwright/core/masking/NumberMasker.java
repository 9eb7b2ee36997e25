package io.maskwright.core.masking;

import io.maskwright.core.masking.text.Decimals;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The frame of the algorithms that put one number for another. NaN and the infinities are kept. */
final class NumberMasker {
    private NumberMasker() {}

    /** The function gets a number without trailing zeros. A result that the column cannot hold does not conform. */
    static Masker of(Shape shape, UnaryOperator<BigDecimal> function) {
        return SubstitutingMasker.lookup(
                (bytes, start, end, out) -> {
                    BigDecimal value = Decimals.parse(bytes, start, end);
                    if (value == null) {
                        out.append(bytes, start, end);
                        return Decimals.isNotFinite(bytes, start, end);
                    }
                    BigDecimal result = function.apply(value);
                    Decimals.append(result, out);
                    return shape.holds(result);
                },
                shape.maxLength(),
                "is not a number such as -123.45, or has no mask that fits its column");
    }

    static Optional<String> objection(boolean fits, Mask mask, Shape shape) {
        return fits
                ? Optional.empty()
                : Optional.of("Not all of " + mask.algorithm() + "'s numbers fit the column, which takes "
                        + new Storable(shape).expects() + ". Change its parameters.");
    }
}
