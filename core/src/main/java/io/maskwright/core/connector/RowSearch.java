package io.maskwright.core.connector;

import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds rows under a snapshot, and writes nothing. The database compares all keys, so they are equal by its own rules.
 *
 * <p>A row is known by its address: bytes that mean something only to this search, may hold source values, and sort
 * roughly as the rows are stored. An address may be reported more than once.
 */
public interface RowSearch {
    /** The name of the pre-check under which a subset's faults are reported. */
    String CHECK = "Subset";

    /** Some of a table's rows, at most {@link #mostAddresses} and in ascending order; or, given null, all of them. */
    record Rows(Table table, @Nullable List<byte[]> addresses) {
        public static Rows all(Table table) {
            return new Rows(table, null);
        }

        @Override
        public String toString() {
            return "rows of " + table.name();
        }
    }

    int mostAddresses(Table table);

    /** False where rows can share an address, as duplicates and the versions of one row do. */
    boolean tellsApart(Table table);

    /**
     * Throws if the user's condition is not one valid expression. It reads no row, so the error quotes none.
     *
     * @param called the name by which the condition knows the table
     */
    void checkCondition(Table table, TableName called, String condition);

    /** The database's error may quote a row, if the condition has made it. */
    void matching(Table table, TableName called, String condition, Consumer<byte[]> found);

    /** The rows for which the text of the key's columns passes a test. */
    void picked(Table table, List<Column> key, Predicate<byte[]> chosen, Consumer<byte[]> found);

    void children(ForeignKey key, Rows parents, Table child, Consumer<byte[]> found);

    void parents(ForeignKey key, Rows children, Table parent, Consumer<byte[]> found);

    /** Counts the rows in which none of the given columns is NULL. */
    long count(Rows rows, List<String> filled);

    /** The split under which the snapshot reads just these rows. */
    Split only(Rows rows);
}
