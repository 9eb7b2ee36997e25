package io.maskwright.core.masking;

import java.util.List;
import java.util.stream.Stream;

/** The built-in algorithms, family by family. */
final class Catalog {
    static final List<Algorithm> ALGORITHMS = Stream.of(
                    PersonAlgorithms.ALL,
                    IdentifierAlgorithms.ALL,
                    NumberAlgorithms.ALL,
                    DateAlgorithms.ALL,
                    TextAlgorithms.ALL,
                    RowAlgorithms.ALL,
                    InsideAlgorithms.ALL,
                    OtherAlgorithms.ALL)
            .flatMap(List::stream)
            .toList();

    private Catalog() {}
}
