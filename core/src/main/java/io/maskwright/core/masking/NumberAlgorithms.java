package io.maskwright.core.masking;

import io.maskwright.core.schema.ValueKind;
import java.util.List;
import java.util.Set;

/** The algorithms for amounts and measures. */
final class NumberAlgorithms {
    private static final Set<Trait> NEARBY = Set.of(Trait.LOOKUP, Trait.MAY_KEEP);

    static final List<Algorithm> ALL = List.of(
            new Algorithm(
                            "Variance",
                            "Moves an amount by up to a share of itself",
                            "The amount to within that share, its sign and decimals; 0 and NaN",
                            Accepts.TEXTS_AND_NUMBERS,
                            NEARBY,
                            NumberShift.VARIANCE)
                    .withExample("52000"),
            new Algorithm(
                            "Coordinate",
                            "Moves a latitude or a longitude by up to a distance",
                            "The place to within that distance, its sign and decimals; 0 and NaN",
                            Accepts.textsAnd(ValueKind.DECIMAL),
                            NEARBY,
                            NumberShift.COORDINATE)
                    .withExample("51.507351"));

    private NumberAlgorithms() {}
}
