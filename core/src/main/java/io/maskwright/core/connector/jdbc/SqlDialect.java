package io.maskwright.core.connector.jdbc;

import io.maskwright.core.connector.Sampler;
import io.maskwright.core.rows.TextRows;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.ValueKind;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How a database server whose rows travel as {@link TextRows} spells the few things that standard SQL does not. */
public interface SqlDialect extends Dialect {
    /** The expression that reads a column exactly, with text as UTF-8. */
    String expression(Column column);

    /** The same for a sample, in which long values are cut to {@link Sampler#VALUE_LENGTH}. */
    String shortened(Column column);

    /** The field's bytes, or null for NULL. */
    byte @Nullable [] field(ResultSet row, int position, Column column) throws SQLException;

    /** A literal for a value that {@link #expression} gave. */
    String literal(Column column, String value);

    /** A query with an ORDER BY, cut to some of its rows. */
    default String page(String orderedQuery, long skipped, int rows) {
        return orderedQuery + " OFFSET " + skipped + " ROWS FETCH NEXT " + rows + " ROWS ONLY";
    }

    /** Any so many of a query's rows. */
    default String first(String query, int rows) {
        return query + " FETCH FIRST " + rows + " ROWS ONLY";
    }

    /** The table with every row that a copy would carry. */
    default String allRows(Table table) {
        return Sql.name(table.name());
    }

    /** What follows a SELECT that reads no table. */
    default String fromNothing() {
        return "";
    }

    /** Whether one value of the column can take megabytes. */
    default boolean large(Column column) {
        return column.type().maxLength() > 1 << 16
                && Set.of(ValueKind.TEXT, ValueKind.BINARY, ValueKind.DOCUMENT)
                        .contains(column.type().kind());
    }
}
