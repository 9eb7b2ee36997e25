package io.maskwright.core.masking;

import io.maskwright.core.masking.substitute.NumberSubstitution;
import io.maskwright.core.masking.substitute.NumberSubstitution.Range;
import io.maskwright.core.masking.substitute.Substitution;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Puts together the two algorithms that move a number to one nearby. */
enum NumberShift implements Algorithm.Behavior {
    VARIANCE,
    COORDINATE;

    private static final Parameter PERCENT =
            new Parameter("percent", "The furthest that a number moves, either way", 20, 1, 100);
    private static final Parameter MIN = new Parameter(
            "min",
            "No number moves below this, or further below it",
            -Integer.MAX_VALUE,
            -Integer.MAX_VALUE,
            Integer.MAX_VALUE);
    private static final Parameter MAX = new Parameter(
            "max",
            "No number moves above this, or further above it",
            Integer.MAX_VALUE,
            -Integer.MAX_VALUE,
            Integer.MAX_VALUE);
    private static final Parameter METERS =
            new Parameter("meters", "The furthest that a coordinate moves, either way", 20_000, 100, 1_000_000);

    /** Nine millionths of a degree of latitude make a metre. */
    private static final BigDecimal DEGREES_PER_METER = new BigDecimal("0.000009");

    private static final List<BigDecimal> DEGREE_LIMITS = List.of(BigDecimal.valueOf(90), BigDecimal.valueOf(180));
    private static final List<BigDecimal> TYPE_LIMITS = IntStream.of(7, 8, 15, 16, 23, 24, 31, 32, 63, 64)
            .mapToObj(bits -> new BigDecimal(BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE)))
            .toList();

    @Override
    public Masker masker(MaskingKey key, Mask mask, Shape shape) {
        Substitution substitution = this == VARIANCE
                ? new NumberSubstitution(new AlgorithmKeys(key, "Variance/1"), byShare(mask), TYPE_LIMITS)
                : new NumberSubstitution(new AlgorithmKeys(key, "Coordinate/1"), byDistance(mask), DEGREE_LIMITS);
        return SubstitutingMasker.lookup(substitution, shape.maxLength(), "is not a number such as -123.45");
    }

    @Override
    public List<Parameter> parameters() {
        return this == VARIANCE ? List.of(PERCENT, MIN, MAX) : List.of(METERS);
    }

    private static Function<BigDecimal, Range> byShare(Mask mask) {
        BigDecimal share = BigDecimal.valueOf(PERCENT.valueIn(mask), 2);
        Optional<BigDecimal> min = bound(MIN, mask);
        Optional<BigDecimal> max = bound(MAX, mask);
        return value -> {
            Range free = around(value, value.abs().multiply(share));
            return new Range(
                    min.map(bound -> free.lowest().max(bound.min(value))).orElse(free.lowest()),
                    max.map(bound -> free.highest().min(bound.max(value))).orElse(free.highest()));
        };
    }

    /** A bound that was left at its default is no bound. */
    private static Optional<BigDecimal> bound(Parameter parameter, Mask mask) {
        return parameter.isDefaultIn(mask) ? Optional.empty() : Optional.of(parameter.decimalIn(mask));
    }

    private static Function<BigDecimal, Range> byDistance(Mask mask) {
        BigDecimal degrees = DEGREES_PER_METER.multiply(BigDecimal.valueOf(METERS.valueIn(mask)));
        return value -> around(value, degrees);
    }

    private static Range around(BigDecimal value, BigDecimal distance) {
        BigDecimal reach = distance.max(NumberSubstitution.step(value));
        return new Range(value.subtract(reach), value.add(reach));
    }
}
