package io.maskwright.core.connector;

import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.function.Consumer;

/** A transaction of a target that {@link Target#masksInPlace}. */
public interface SwappingTransaction extends Transaction {
    /** Replaces any table of this name with an empty one that has the copy's columns and no constraints. */
    void createShadow(TableCopy copy, TableName shadow);

    /** Keeps every other session from writing to the table until the transaction ends. */
    void lock(TableName table);

    /** Reads the table as this transaction sees it, in the same way as {@link Snapshot#read}. */
    void read(TableCopy copy, Split split, Consumer<RowBatch> sink);

    /** Replaces the rows of the copy's table with the shadow's, without committing. */
    void replaceRows(TableCopy copy, TableName shadow);

    /** Where {@link Target#ddlCommits}, rewrites a table afterwards, so that its files keep no replaced row. */
    default void purge(TableName table) {}

    @Override
    default void readLoaded(TableCopy copy, List<Column> columns, Consumer<RowBatch> sink) {
        read(copy.readBack(columns), Split.WHOLE, sink);
    }
}
