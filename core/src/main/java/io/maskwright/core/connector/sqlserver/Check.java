package io.maskwright.core.connector.sqlserver;

import io.maskwright.core.connector.SetAside;
import io.maskwright.core.connector.jdbc.CatalogDraft;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.Map;

/** A CHECK constraint and its state. */
record Check(TableName table, String name, String definition, boolean trusted, boolean disabled) {
    private static final String QUERY =
            Tsql.SELECT_NAME + ", k.name, k.is_not_for_replication, k.definition, k.is_not_trusted, k.is_disabled"
                    + " FROM sys.tables o JOIN sys.check_constraints k ON k.parent_object_id = o.object_id ORDER BY k.object_id";

    static Map<TableName, List<Check>> read(Session session) {
        return session.grouped(
                QUERY,
                CatalogDraft::name,
                row -> new Check(
                        CatalogDraft.name(row),
                        row.getString(3),
                        "CHECK " + (row.getBoolean(4) ? "NOT FOR REPLICATION " : "") + "(" + row.getString(5) + ")",
                        !row.getBoolean(6),
                        row.getBoolean(7)));
    }

    /** Adds a check or a foreign key in the given state. */
    static List<String> add(TableName table, String name, String definition, boolean trusted, boolean disabled) {
        String add = validating(table, trusted) + "ADD CONSTRAINT " + Sql.name(name) + " " + definition;
        return disabled ? List.of(add, disable(table, name)) : List.of(add);
    }

    SetAside setAside() {
        return new SetAside(
                SetAside.Kind.CONSTRAINT,
                table,
                name,
                null,
                List.of(disable(table, name)),
                List.of(validating(table, trusted) + "CHECK CONSTRAINT " + Sql.name(name)));
    }

    private static String validating(TableName table, boolean trusted) {
        return Tsql.alter(table) + (trusted ? "WITH CHECK " : "WITH NOCHECK ");
    }

    private static String disable(TableName table, String name) {
        return Tsql.alter(table) + "NOCHECK CONSTRAINT " + Sql.name(name);
    }
}
