package io.maskwright.core.verification;

import io.maskwright.core.schema.TableName;
import org.jspecify.annotations.Nullable;

/**
 * A fault, or something that a person should look at.
 *
 * @param column null if it is about the table's rows, or about several columns
 * @param count how many rows or values it is about; 0 if that is not known
 * @param message begins with the table and the column
 */
public record Observation(
        boolean fault, Kind kind, String table, @Nullable String column, long count, String message) {

    public enum Kind {
        /** A masked column holds its source value. */
        SOURCE_VALUE,
        /** A mask changes none of its column's values. */
        UNCHANGED,
        ALTERED,
        SWAPPED,
        ROWS_MISSING,
        ROWS_ADDED,
        ORPHANS,
        /** A source value of a masked column is in a kept one. */
        LEAK,
        LOOKS_SENSITIVE,
        /** A table, a column, a constraint, an index or a trigger is gone or cannot be read. */
        STRUCTURE
    }

    static Observation fault(Kind kind, TableName table, @Nullable String column, long count, String words) {
        return of(true, kind, table, column, count, words);
    }

    static Observation warning(Kind kind, TableName table, @Nullable String column, long count, String words) {
        return of(false, kind, table, column, count, words);
    }

    static Observation of(
            boolean fault, Kind kind, TableName table, @Nullable String column, long count, String words) {
        return new Observation(
                fault,
                kind,
                table.toString(),
                column,
                count,
                table + (column == null ? "" : "." + column) + ": " + words);
    }
}
