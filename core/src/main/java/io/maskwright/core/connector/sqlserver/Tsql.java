package io.maskwright.core.connector.sqlserver;

import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Pieces of Transact-SQL that several statements share. */
final class Tsql {
    /** The first two columns of a catalog query, for the object {@code o}. */
    static final String SELECT_NAME = "SELECT SCHEMA_NAME(o.schema_id), o.name";

    private Tsql() {}

    /** The server drops a backslash that ends a line within a literal, together with the line break, so both are doubled. */
    static String text(String value) {
        return "N" + Sql.text(value.replaceAll("\\\\(\r?\n)", "\\\\\\\\$1$1"));
    }

    static String text(TableName object) {
        return text(Sql.name(object));
    }

    static String objectId(TableName object) {
        return "OBJECT_ID(" + text(object) + ")";
    }

    static String alter(TableName table) {
        return "ALTER TABLE " + Sql.name(table) + " ";
    }

    static String exec(String batch) {
        return "EXEC (" + text(batch) + ")";
    }

    static String mayInDatabase(String permission) {
        return "SELECT HAS_PERMS_BY_NAME(QUOTENAME(DB_NAME()), 'DATABASE', '" + permission + "')";
    }

    /** The rows of a query under their keys, in the query's order. */
    static <K, V> Map<K, List<V>> grouped(
            Session session, String sql, Session.RowReader<K> key, Session.RowReader<V> value) {
        Map<K, List<V>> groups = new LinkedHashMap<>();
        session.each(
                sql,
                row -> groups.computeIfAbsent(key.read(row), unused -> new ArrayList<>())
                        .add(value.read(row)));
        return groups;
    }
}
