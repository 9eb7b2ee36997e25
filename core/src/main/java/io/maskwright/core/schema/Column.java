package io.maskwright.core.schema;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One column of a table.
 *
 * @param expression how a generated column or a search index is computed, in the database's own SQL
 * @param inputs the columns from which it is computed; empty where that is unknown
 */
public record Column(
        String name,
        ColumnType type,
        boolean nullable,
        boolean hasDefault,
        Role role,
        @Nullable String expression,
        List<String> inputs,
        @Nullable String comment) {

    public enum Role {
        DATA,
        /** The database computes it, so it is never copied. */
        GENERATED,
        /** It holds the words of other columns, and a trigger or the application keeps it up. */
        SEARCH_INDEX,
        /** A hidden row number, carried like data and masked only with a key that it repeats. */
        ROW_ID
    }

    /** The column as it would be if it held what an algorithm masks: of an array, single elements. */
    public Column ofValues() {
        return new Column(name, type.ofValues(), nullable, hasDefault, role, expression, inputs, comment);
    }

    public static Column data(String name, ColumnType type, boolean nullable, boolean hasDefault) {
        return new Column(name, type, nullable, hasDefault, Role.DATA, null, List.of(), null);
    }
}
