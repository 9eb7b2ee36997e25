package io.maskwright.core.masking;

/** What a plan, and the verification of a run, must know about an algorithm. */
public enum Trait {
    /** Picks from a list or a range, so that different values can get the same result: not for a single-column unique key. */
    LOOKUP,
    /** A keyed permutation: different values get different results. */
    ONE_TO_ONE,
    /**
     * Some values come out as they went in, as {@link Algorithm#keeps} says, so an unchanged value is no fault. Without
     * this trait, only NULL and blank values do.
     */
    MAY_KEEP,
    /** Needs other columns of the row, so it cannot mask a value on its own. */
    READS_ROW,
    /** Looks in its text for the values of the row's other masked columns, where it is given a row. */
    SEARCHES_ROW,
    /** Gives the same results under every masking key. */
    KEYLESS,
    /** Reads and writes bytes rather than text. */
    TAKES_BYTES,
    /** Picks among the values that an enum or a CHECK lists, so it needs a column with two or more. */
    NEEDS_LABELS,
    /** Writes NULL whatever the value, so the column need not be read. */
    WRITES_NULL
}
