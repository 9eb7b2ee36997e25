package io.maskwright.core.discovery;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What the rest of a table says about one of its columns.
 *
 * @param subject what the table's name says
 * @param neighbours the domain found so far for each column, in order
 */
record Surroundings(Subject subject, Closeness closeness, List<Optional<Domain>> neighbours, int position) {
    /** The nearest column's domain that a rule wants near. */
    Optional<Domain> near(ValueRule rule) {
        return IntStream.rangeClosed(1, rule.within())
                .flatMap(distance -> IntStream.of(position - distance, position + distance))
                .filter(at -> at >= 0 && at < neighbours.size())
                .mapToObj(neighbours::get)
                .flatMap(Optional::stream)
                .filter(domain -> rule.near().contains(domain.name()))
                .findFirst();
    }

    String inWords() {
        return closeness == Closeness.PERSON ? "The table holds people" : "The table's rows belong to people";
    }
}
