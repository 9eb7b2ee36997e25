package io.maskwright.core.connector.jdbc;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.TableName;
import java.util.Collection;

/** Standard SQL quoting: a name from a database or a job stays a name, whatever it holds. */
public final class Sql {
    private Sql() {}

    public static String name(String identifier) {
        return '"' + identifier.replace("\"", "\"\"") + '"';
    }

    public static String name(TableName table) {
        return table.schema().isEmpty() ? name(table.name()) : name(table.schema()) + "." + name(table.name());
    }

    public static String names(Collection<String> identifiers) {
        return identifiers.stream().map(Sql::name).collect(joining(", "));
    }

    public static String foreignKey(ForeignKey key) {
        return "FOREIGN KEY (" + names(key.columns()) + ") REFERENCES " + name(key.parent()) + " ("
                + names(key.parentColumns()) + ")";
    }

    public static String text(String value) {
        return "'" + value.replace("'", "''") + "'";
    }
}
