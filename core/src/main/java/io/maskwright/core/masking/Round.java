package io.maskwright.core.masking;

import io.maskwright.core.masking.cipher.SipHash;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;

/** Rounds to the nearest multiple of a step. */
final class Round implements Algorithm.Behavior {
    private static final Parameter TO = Parameter.decimal("to", "The step of which each result is a multiple", "10");
    private static final Parameter MULTIPLES = Parameter.choice(
            "multiples",
            "Whether a value that is already a multiple moves to the next one up or down, or is kept",
            List.of("move", "keep"));

    @Override
    public List<Parameter> parameters() {
        return List.of(TO, MULTIPLES);
    }

    @Override
    public Mask complete(Mask mask) {
        if (TO.decimalIn(mask).signum() <= 0) {
            throw TO.invalid(mask, "must be above 0, such as 1000 or 0.05.");
        }
        return mask;
    }

    @Override
    public Optional<String> objection(Mask mask, Shape shape) {
        return NumberMasker.objection(shape.holds(TO.decimalIn(mask)), mask, shape);
    }

    @Override
    public Masker masker(MaskingKey key, Mask mask, Shape shape) {
        SipHash hash = new AlgorithmKeys(key, "Round/1").hash("direction");
        BigDecimal step = TO.decimalIn(mask);
        boolean moves = MULTIPLES.isDefaultIn(mask);
        return NumberMasker.of(shape, value -> {
            BigDecimal steps = value.divide(step, 0, RoundingMode.HALF_UP);
            BigDecimal nearest = steps.multiply(step);
            BigDecimal outward = value.signum() < 0 ? step.negate() : step;
            if (nearest.compareTo(value) != 0) {
                return shape.holds(nearest) ? nearest : nearest.subtract(outward);
            }
            if (!moves || value.signum() == 0) {
                return value;
            }
            boolean out = hash.hash(steps.longValue(), 0) < 0 && shape.holds(value.add(outward));
            return out ? value.add(outward) : value.subtract(outward);
        });
    }
}
