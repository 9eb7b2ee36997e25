package io.maskwright.core.connector;

import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.function.Consumer;

/** Work on a target that commits whole or not at all. Closing without a commit rolls it back. */
public interface Transaction extends AutoCloseable {
    /** Takes a stream of rows. Closing it before {@link #finish} abandons them. */
    interface Loader extends AutoCloseable {
        void write(RowBatch batch);

        /** Returns how many rows the database took. */
        long finish();

        @Override
        void close();
    }

    /** Runs SQL that this connector or the job wrote, and returns the warnings that it raised on purpose. */
    List<String> execute(List<String> statements);

    Loader load(TableCopy copy, TableName into);

    void empty(TableName table);

    long count(TableName table);

    /** The last step of a loaded table: its search columns and its statistics. */
    void settle(TableCopy copy);

    /** Replaces any table of this name with an empty one that has the copy's columns and no constraints. */
    void createShadow(TableCopy copy, TableName shadow);

    /** Keeps every other session away from the table until the transaction ends. */
    void lock(TableName table);

    /** Reads the table as this transaction sees it, in the same way as {@link Snapshot#read}. */
    void read(TableCopy copy, Split split, Consumer<RowBatch> sink);

    /** Moves the shadow's rows into the copy's table, and drops the shadow. */
    void absorb(TableCopy copy, TableName shadow);

    /** Does nothing if there is no such table. */
    void drop(TableName table);

    /** The rows of a restartability table that belong to one target. */
    Records records(TableName store, String scope);

    /** A crash of the server may undo the last commits, but only whole and in order. */
    void commit();

    /** Returns once this and every earlier commit would survive a crash. */
    void commitDurably();

    @Override
    void close();
}
