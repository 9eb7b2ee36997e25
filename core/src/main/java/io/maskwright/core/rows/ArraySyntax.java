package io.maskwright.core.rows;

import java.util.function.Supplier;

/** How a format spells an array. */
public interface ArraySyntax {
    /** Adds each element, at any depth, to a batch as a row of one field. */
    void split(byte[] row, int start, int length, RowBatch elements);

    /** Adds one field: the array as it was, with each element replaced by the next that is supplied as a row of one field. */
    void join(byte[] row, int start, int length, Supplier<RowBatch> elements, RowBatch out);
}
