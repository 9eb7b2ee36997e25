package io.maskwright.core.discovery;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the rest of a table says about one of its columns.
 *
 * @param subject what the table's name says
 * @param neighbours what was found so far in each column, in order
 */
record Surroundings(Subject subject, Closeness closeness, List<Optional<Suspicion>> neighbours, int position) {
    /** The nearest column's domain that a rule wants near. */
    Optional<Domain> near(ValueRule rule) {
        return within(rule.within())
                .map(Suspicion::domain)
                .filter(domain -> rule.near().contains(domain.name()))
                .findFirst();
    }

    /** What was found in the other columns up to a distance, the nearest first. */
    Stream<Suspicion> within(int columns) {
        return IntStream.rangeClosed(1, columns)
                .flatMap(distance -> IntStream.of(position - distance, position + distance))
                .filter(at -> at >= 0 && at < neighbours.size())
                .mapToObj(neighbours::get)
                .flatMap(Optional::stream);
    }

    String inWords() {
        return closeness == Closeness.PERSON ? "The table holds people" : "The table's rows belong to people";
    }
}
