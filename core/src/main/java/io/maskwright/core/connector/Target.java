package io.maskwright.core.connector;

import io.maskwright.core.problem.Finding;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** A database that is loaded. */
public interface Target extends Database {
    /** Whether another run holds this database. Takes nothing and writes nothing. */
    boolean heldByAnother();

    /** Keeps other runs out until this target is closed; false if one is in. */
    boolean hold();

    /** The schemas that the user may use, in alphabetical order; none where the database has none. */
    List<String> schemas();

    Set<TableName> holdingRows(List<Table> tables);

    /** Whether rows that were deleted earlier may still lie in its free space. */
    boolean holdsDeletedRows();

    /**
     * Whatever would keep the load from finishing: privileges and space.
     *
     * @param existing the job's tables that exist already
     * @param schemas the schemas in which tables will be created
     */
    List<Finding> checkWritable(List<Table> existing, Set<String> schemas, long bytesNeeded);

    /** What would keep these tables from being dropped, or go with them, apart from foreign keys. */
    List<String> dependents(Collection<TableName> tables);

    /** Applies {@link Structure#settings}. */
    default void initialise(List<String> settings) {}

    /** The objects now in place that would slow down, block or alter a load of these tables. Some are worth the
     * trouble only on a large table. */
    List<SetAside> obstacles(Collection<TableName> tables, Set<TableName> large);

    /** The indexes of these tables, where {@link #obstacles} does not give each one by itself. */
    default List<SetAside.Id> groupedIndexes(Set<TableName> tables) {
        return List.of();
    }

    /** Whether a load that ends without an error is sure to have stored as many rows as its loader says. */
    default boolean confirmsLoadedRows() {
        return false;
    }

    /** Whether one transaction can load and settle several tables. */
    default boolean loadsInBundles() {
        return false;
    }

    /** Whether an obstacle is only an index, or a key on one, that ends the same if it stays in place during the load. */
    default boolean isPlainIndex(SetAside object) {
        return object.kind() == SetAside.Kind.INDEX;
    }

    /** A snapshot of a source that is this same database, which does not block this target's own writes. */
    default Snapshot snapshotOfItself(Source source, List<TableCopy> copies) {
        return source.snapshot(copies);
    }

    /** Whether an object that is in place may be only partly restored, and its restore can be run again. */
    default boolean restoresInSteps(SetAside recorded) {
        return false;
    }

    /** Whether a statement that changes the structure commits by itself. */
    default boolean ddlCommits() {
        return false;
    }

    /** Those of the tables whose rows cannot commit together with their record. */
    default Set<TableName> withoutTransactions(Collection<TableName> tables) {
        return Set.of();
    }

    /** If so, its transactions are {@link SwappingTransaction}s. */
    default boolean masksInPlace() {
        return true;
    }

    /** Creates tables for another kind of database's rows, under the types that {@link Connector#typeFor} gave. */
    default Structure structureFor(List<Table> tables) {
        throw new UnsupportedOperationException();
    }

    /** At most {@link #lanes} may be open at once. */
    Transaction begin();

    /** Reads some columns of a table that a run has finished, as they were written. It takes a lane, and changes nothing. */
    default void readFinished(TableCopy copy, List<Column> columns, Consumer<RowBatch> sink) {
        try (Transaction transaction = begin()) {
            transaction.readLoaded(copy, columns, sink);
        }
    }

    /**
     * Brings what depends on the loaded tables up to date: sequences, materialized views and full-text indexes.
     * Repeating it is harmless.
     */
    void finish(List<TableCopy> copies, Carryover carryover, Consumer<String> warnings);

    /** Removes what replaced rows left behind in free pages, journals and statistics. */
    void scrub(List<TableCopy> copies, Consumer<String> warnings);
}
