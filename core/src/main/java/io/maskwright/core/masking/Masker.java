package io.maskwright.core.masking;

/** An algorithm bound to a key, parameters and a column's shape. One thread uses an instance at a time. */
public interface Masker {
    /**
     * Masks a column of a batch. The result has one value for each input, in order.
     *
     * @throws NonConformantValue for the first value that the algorithm cannot mask
     */
    Values mask(Values input);
}
