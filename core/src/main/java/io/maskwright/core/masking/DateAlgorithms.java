package io.maskwright.core.masking;

import java.util.List;
import java.util.Set;

/** The algorithms for dates and timestamps. */
final class DateAlgorithms {
    static final List<Algorithm> ALL = List.of(
            new Algorithm(
                            "DateShift",
                            "Moves a date to another one nearby, one-to-one",
                            "The date to within the given days, the time, the zone, and infinity",
                            Accepts.TEXTS_AND_DATES,
                            Set.of(Trait.ONE_TO_ONE, Trait.MAY_KEEP),
                            new DateShift())
                    .withExample("1815-12-10"),
            new Algorithm(
                            "DateRange",
                            "Picks another day between two bounds",
                            "The time, the zone, and infinity",
                            Accepts.TEXTS_AND_DATES,
                            Set.of(Trait.LOOKUP, Trait.MAY_KEEP),
                            new DateRange())
                    .withExample("1815-12-10"),
            new Algorithm(
                            "DateBucket",
                            "Replaces a date by another in the same year, quarter, month or decade",
                            "The period, the time, the zone, and infinity; with write=first, the very start of a period",
                            Accepts.TEXTS_AND_DATES,
                            Set.of(Trait.LOOKUP, Trait.MAY_KEEP),
                            new DateBucket())
                    .withExample("1815-12-10"));

    private DateAlgorithms() {}
}
