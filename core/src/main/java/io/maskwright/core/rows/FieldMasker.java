package io.maskwright.core.rows;

import io.maskwright.core.masking.NonConformantValue;
import io.maskwright.core.masking.RowContext;
import java.util.Optional;

/** Masks the fields of one column, a batch at a time. */
interface FieldMasker {
    Result mask(ColumnFields fields, RowContext rows, Faults faults);

    /** Hears of the values that do not conform, each with its row as its index. */
    interface Faults {
        /** The value became NULL or was scrambled, as its rule asks. */
        void replaced(NonConformantValue value);

        /** Nothing can stand in for the value. If this returns, the value becomes NULL. */
        void failed(NonConformantValue value);
    }

    /** The masked fields of a batch. */
    interface Result {
        void write(int row, RowBatch out);

        /** About how many more bytes they take than before. */
        long growth();

        /** The column before and after, for the algorithms that read it; empty if it has not one value a row. */
        Optional<RowContext.Masked> values();
    }
}
