package io.maskwright.core.masking;

import java.util.List;

/**
 * A user's own algorithm. Put a jar that lists its class in {@code META-INF/services} into the workspace's
 * {@code algorithms} folder. One thread uses an instance at a time.
 */
public interface CustomAlgorithm {
    /** What an algorithm may depend on, beside its value. */
    interface Context {
        /** A keyed hash of the text, which only this algorithm and this masking key give. */
        long hash(String text);

        /** A keyed number from 0 to {@code bound - 1}. */
        int pick(String text, int bound);

        /** 16 secret bytes for your own cryptography, derived from the masking key for this algorithm alone. */
        byte[] key();

        /** The value of one of {@link CustomAlgorithm#parameters}, checked, or its default. */
        String parameter(String name);

        /** How many characters the column holds; {@link Integer#MAX_VALUE} if there is no limit. */
        int maxLength();
    }

    /** What jobs call it: letters, digits and underscores. Its keys derive from it. */
    String name();

    String description();

    /** What of a value survives, in words, for those who approve a job. */
    String keeps();

    default List<Parameter> parameters() {
        return List.of();
    }

    /** Whether different values always get different results. Otherwise it is refused on a unique key. */
    default boolean oneToOne() {
        return false;
    }

    /**
     * Masks a value that is neither NULL nor blank, and has no trailing spaces. The same arguments must always give the
     * same result. Throw anything for a value that does not conform: the message is never shown.
     */
    String mask(String value, Context context);
}
