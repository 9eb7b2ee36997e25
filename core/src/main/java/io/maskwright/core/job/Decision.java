package io.maskwright.core.job;

/** What is to happen to a column, and on whose word. */
public enum Decision {
    /** Masked, on discovery's word. */
    PROPOSED,
    /** Masked, on a person's word. */
    CONFIRMED,
    /** Copied as it is, on a person's word. */
    KEPT,
    /** Copied as it is, since discovery found no evidence, which is not the same as safe. */
    NOTHING_FOUND,
    /** Stops the job until a person decides. */
    UNDECIDED;

    public boolean masks() {
        return this == PROPOSED || this == CONFIRMED;
    }

    public boolean copiesInClear() {
        return this == KEPT || this == NOTHING_FOUND;
    }

    /** Whether it only holds the column's place until someone says otherwise. */
    public boolean provisional() {
        return this == NOTHING_FOUND || this == UNDECIDED;
    }
}
