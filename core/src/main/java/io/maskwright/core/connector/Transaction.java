package io.maskwright.core.connector;

import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.Column;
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

    /** Runs SQL that this connector wrote, and returns the warnings that it raised on purpose. */
    List<String> execute(List<String> statements);

    /** Runs the job's own SQL, under the settings that the database's other users have. */
    default void executeAsWritten(List<String> statements) {
        execute(statements);
    }

    /** The unit's number gives the order of the rows, where a target has one. */
    Loader load(TableCopy copy, TableName into, int unit);

    void empty(TableName table);

    long count(TableName table);

    /** The last step of a loaded table: its search columns and its statistics. */
    void settle(TableCopy copy);

    /** Reads back some columns of what was loaded into the copy's table. */
    void readLoaded(TableCopy copy, List<Column> columns, Consumer<RowBatch> sink);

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
