package io.maskwright.core.rows;

import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.schema.ColumnName;

/** A value that cannot be masked, named by its table, column and row but never quoted. */
public final class BadValue extends MaskwrightException {
    private final ColumnName column;

    BadValue(ColumnName column, String algorithm, String row, String reason) {
        this(
                column,
                row + ": the value " + reason + ", so " + algorithm + " cannot mask it."
                        + " Correct the value in the source, choose an algorithm that takes any text, such as Scramble,"
                        + " or set the column's on_non_conformant.");
    }

    BadValue(ColumnName column, String explanation) {
        super(column + ", " + explanation);
        this.column = column;
    }

    public ColumnName column() {
        return column;
    }
}
