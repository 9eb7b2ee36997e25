package io.maskwright.core.rows;

import io.maskwright.core.masking.Values;

/** Writes a value that comes from another kind of database as a field of one column. NULLs never reach it. */
public interface FieldImporter {
    /**
     * Adds one field to {@code out}.
     *
     * @param binary whether the value is bytes, and not UTF-8 text
     * @throws NonConformantValue if the column could not hold it exactly
     */
    void add(Values values, int index, boolean binary, RowBatch out);
}
