package io.maskwright.core.connector.sqlserver;

import io.maskwright.core.connector.jdbc.CatalogDraft;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.TableName;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;

/**
 * A foreign key with all that is needed to create it again.
 *
 * @param actions its ON DELETE, ON UPDATE and NOT FOR REPLICATION clauses
 * @param keyDisabled whether the parent's key is disabled, in which case it could not be created
 */
record Reference(ForeignKey key, String actions, boolean trusted, boolean disabled, boolean keyDisabled) {
    static final String QUERY = Tsql.SELECT_NAME + """
            , f.name, COL_NAME(k.parent_object_id, k.parent_column_id), SCHEMA_NAME(p.schema_id), p.name, COL_NAME(k.referenced_object_id, k.referenced_column_id),
            f.delete_referential_action, f.update_referential_action, f.is_not_for_replication, f.is_not_trusted, f.is_disabled, i.is_disabled
            FROM sys.foreign_keys f JOIN sys.tables o ON o.object_id = f.parent_object_id JOIN sys.tables p ON p.object_id = f.referenced_object_id
            JOIN sys.foreign_key_columns k ON k.constraint_object_id = f.object_id
            LEFT JOIN sys.indexes i ON i.object_id = f.referenced_object_id AND i.index_id = f.key_index_id ORDER BY f.object_id, k.constraint_column_id""";

    private static final List<String> ACTIONS = List.of("NO ACTION", "CASCADE", "SET NULL", "SET DEFAULT");

    static List<Reference> read(Session session) {
        return session
                .grouped(QUERY, row -> new TableName(row.getString(1), row.getString(3)), Reference::oneColumn)
                .values()
                .stream()
                .map(Reference::merged)
                .toList();
    }

    Reference as(ForeignKey other) {
        return new Reference(other, actions, trusted, disabled, keyDisabled);
    }

    List<String> create() {
        return Check.add(key.table(), key.name(), Sql.foreignKey(key) + actions, trusted, disabled);
    }

    private static Reference oneColumn(ResultSet row) throws SQLException {
        return new Reference(
                new ForeignKey(
                        row.getString(3),
                        CatalogDraft.name(row),
                        List.of(row.getString(4)),
                        new TableName(row.getString(5), row.getString(6)),
                        List.of(row.getString(7))),
                " ON DELETE " + ACTIONS.get(row.getInt(8)) + " ON UPDATE " + ACTIONS.get(row.getInt(9))
                        + (row.getBoolean(10) ? " NOT FOR REPLICATION" : ""),
                !row.getBoolean(11),
                row.getBoolean(12),
                row.getBoolean(13));
    }

    private static Reference merged(List<Reference> columns) {
        return columns.get(0)
                .as(columns.stream()
                        .map(Reference::key)
                        .reduce(ForeignKey::followedBy)
                        .orElseThrow());
    }
}
