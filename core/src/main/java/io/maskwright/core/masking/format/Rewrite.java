package io.maskwright.core.masking.format;

/**
 * The one-to-one masking of one value, in place. It comes in steps so that many values share a run of their
 * derangement; an instance is then reused for another value.
 */
public interface Rewrite {
    /** How many numbers {@link #submit} adds to the derangement at most. */
    int MAX_SUBMISSIONS = 2;

    /** Takes on a value that is not blank. Returns false if it does not conform. */
    boolean read(byte[] bytes, int start, int end);

    void submit();

    /**
     * Overwrites the value with the derangement's result. Returns false if that left the value's class: submitting it
     * again walks the cycle on to the next member, which keeps the mapping one-to-one.
     */
    boolean write();
}
