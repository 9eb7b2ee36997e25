package io.maskwright.core.connector.sqlserver;

import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.TableName;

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
}
