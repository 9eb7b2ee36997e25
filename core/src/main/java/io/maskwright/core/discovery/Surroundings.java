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

    /** Whether another column of the table holds the domain. */
    boolean holds(Domain domain) {
        return within(neighbours.size()).anyMatch(other -> other.domain().equals(domain));
    }

    /** Whether a column of the domain stands between this one and the nearest that a rule wants near. */
    boolean liesBetween(Domain domain, ValueRule rule) {
        for (int distance = 1; distance <= rule.within(); distance++) {
            for (int side = -1; side <= 1; side += 2) {
                if (domainAt(side * distance).filter(rule.near()::contains).isPresent()) {
                    int step = side;
                    return IntStream.range(1, distance).anyMatch(between -> is(step * between, domain.name()));
                }
            }
        }
        return false;
    }

    /** Whether the column so many places on holds one of these domains. */
    boolean is(int offset, String... domains) {
        return domainAt(offset).filter(List.of(domains)::contains).isPresent();
    }

    /** Whether a table named after a thing, as "job_application" is, plainly has a person in each row. */
    boolean showsPeople() {
        return subject == Subject.THING
                && within(neighbours.size())
                        .anyMatch(other -> other.verdict() != ColumnProfile.Verdict.DOUBTFUL
                                && other.domain().setting().marks() == Closeness.PERSON);
    }

    private Optional<String> domainAt(int offset) {
        int at = position + offset;
        return at < 0 || at >= neighbours.size()
                ? Optional.empty()
                : neighbours.get(at).map(found -> found.domain().name());
    }

    String inWords() {
        return closeness == Closeness.PERSON ? "The table holds people" : "The table's rows belong to people";
    }
}
