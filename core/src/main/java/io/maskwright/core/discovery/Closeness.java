package io.maskwright.core.discovery;

/** How much a table's rows have to do with people, from least to most. */
enum Closeness {
    NONE,
    /** Each row belongs to a person, as an order does. */
    LINKED,
    /** Each row is a person. */
    PERSON;

    boolean reaches(Closeness needed) {
        return compareTo(needed) >= 0;
    }

    Closeness max(Closeness other) {
        return reaches(other) ? this : other;
    }
}
