package io.maskwright.core.masking;

import io.maskwright.core.schema.ValueKind;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The algorithms for amounts and measures. */
final class NumberAlgorithms {
    private static final Set<Trait> INEXACT = Set.of(Trait.LOOKUP, Trait.MAY_KEEP);

    static final List<Algorithm> ALL = List.of(
            new Algorithm(
                            "Variance",
                            "Moves an amount by up to a share of itself",
                            "The amount to within that share, its sign and decimals; 0 and NaN",
                            Accepts.TEXTS_AND_NUMBERS,
                            INEXACT,
                            NumberShift.VARIANCE)
                    .withExample("52000"),
            new Algorithm(
                            "Coordinate",
                            "Moves a latitude or a longitude by up to a distance",
                            "The place to within that distance, its sign and decimals; 0 and NaN",
                            Accepts.textsAnd(ValueKind.DECIMAL),
                            INEXACT,
                            NumberShift.COORDINATE)
                    .withExample("51.507351"),
            new Algorithm(
                            "NumberRange",
                            "Picks another number between two bounds",
                            "NaN and the infinities",
                            Accepts.TEXTS_AND_NUMBERS,
                            INEXACT,
                            new NumberRange())
                    .withExample("52000", Map.of("min", "20000", "max", "90000")),
            new Algorithm(
                            "Round",
                            "Rounds a number to a multiple of a step",
                            "The amount to within the step; 0 and NaN; a multiple, if told to",
                            Accepts.TEXTS_AND_NUMBERS,
                            INEXACT,
                            new Round())
                    .withExample("52480.5", Map.of("to", "1000")),
            new Algorithm(
                            "Bucket",
                            "Replaces a number by another in the same bucket",
                            "The bucket; NaN; with write=first, a value that is the first of its bucket",
                            Accepts.TEXTS_AND_NUMBERS,
                            INEXACT,
                            new Bucket())
                    .withExample("37"));

    private NumberAlgorithms() {}
}
