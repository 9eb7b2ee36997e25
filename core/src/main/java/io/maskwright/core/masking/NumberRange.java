package io.maskwright.core.masking;

import io.maskwright.core.masking.cipher.SipHash;
import java.util.List;
import java.util.Optional;

/** Picks a number between two bounds. */
final class NumberRange implements Algorithm.Behavior {
    private static final Parameter MIN = Parameter.decimal("min", "The lowest result", "1");
    private static final Parameter MAX = Parameter.decimal("max", "The highest result", "100");
    private static final Parameter DECIMALS = new Parameter("decimals", "How many digits follow the point", 0, 0, 18);

    @Override
    public List<Parameter> parameters() {
        return List.of(MIN, MAX, DECIMALS);
    }

    @Override
    public Mask complete(Mask mask) {
        if (!grid(mask).hasChoices()) {
            throw MAX.invalid(mask, "must be far enough above \"min\" to leave two numbers with so many decimals.");
        }
        return mask;
    }

    @Override
    public Optional<String> objection(Mask mask, Shape shape) {
        return NumberMasker.objection(grid(complete(mask)).fits(shape), mask, shape);
    }

    @Override
    public Masker masker(MaskingKey key, Mask mask, Shape shape) {
        SipHash hash = new AlgorithmKeys(key, "NumberRange/1").hash("pick");
        NumberGrid grid = grid(mask);
        return NumberMasker.of(shape, value -> grid.pick(hash, value));
    }

    private static NumberGrid grid(Mask mask) {
        return NumberGrid.between(MIN.decimalIn(mask), MAX.decimalIn(mask), DECIMALS.valueIn(mask));
    }
}
