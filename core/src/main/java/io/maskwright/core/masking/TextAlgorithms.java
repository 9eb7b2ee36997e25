package io.maskwright.core.masking;

import java.util.List;
import java.util.Set;

/** The algorithms for text of any meaning. */
final class TextAlgorithms {
    static final List<Algorithm> ALL = List.of(new Algorithm(
                    "Text",
                    "Writes filler words",
                    "Length, and upper, lower or mixed case",
                    Accepts.TEXTS,
                    Set.of(Trait.LOOKUP),
                    BuiltIn.TEXT)
            .withExample("Called about her invoice"));

    private TextAlgorithms() {}
}
