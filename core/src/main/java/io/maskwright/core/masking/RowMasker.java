package io.maskwright.core.masking;

/** A masker that reads other columns of the same rows. */
public interface RowMasker extends Masker {
    /** As {@link #mask(Values)}, where the context has a row for each input. */
    Values mask(Values input, RowContext rows);

    @Override
    default Values mask(Values input) {
        return mask(input, RowContext.NONE);
    }

    static Values mask(Masker masker, Values input, RowContext rows) {
        return masker instanceof RowMasker reading ? reading.mask(input, rows) : masker.mask(input);
    }
}
