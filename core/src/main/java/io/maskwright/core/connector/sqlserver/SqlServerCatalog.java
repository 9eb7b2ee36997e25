package io.maskwright.core.connector.sqlserver;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.jdbc.CatalogDraft;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads the structure of the connection's database. */
final class SqlServerCatalog {
    /** An alias type goes by the type behind it. CLR types have none. */
    private static final String TYPE_NAME =
            "COALESCE(TYPE_NAME(NULLIF(c.system_type_id, 240)), TYPE_NAME(c.user_type_id))";

    /** The six values that {@link #type} reads, of the column or alias type {@code c}. */
    static final String TYPE = TYPE_NAME
            + ", c.max_length, c.precision, c.scale, c.collation_name, CAST(COLLATIONPROPERTY(c.collation_name, 'CodePage') AS int)";

    /** The json and vector types pose as others in system_type_id, so a built-in type goes by its own name. */
    private static final String TABLES =
            Tsql.SELECT_NAME + """
            , CASE WHEN o.type = 'V' THEN 'a view; name the tables that it reads' WHEN o.type = 'SN' THEN 'a synonym; name the table itself'
              WHEN t.is_external = 1 THEN 'an external table, which Maskwright never reads or writes' END,
            CASE WHEN t.is_memory_optimized = 1 THEN 'it is memory-optimized' WHEN t.is_filetable = 1 THEN 'it is a FileTable'
              WHEN t.is_node = 1 OR t.is_edge = 1 THEN 'it is a graph table'
              WHEN EXISTS (SELECT 1 FROM sys.indexes i WHERE i.object_id = o.object_id AND i.ignore_dup_key = 1 AND NOT (%s))
                THEN 'its key has IGNORE_DUP_KEY, which would drop rows in silence'
              ELSE (SELECT TOP (1) CONCAT('its column ', c.name, why.reason) FROM sys.columns c JOIN sys.types y ON y.user_type_id = c.user_type_id
                CROSS APPLY (SELECT CASE WHEN c.encryption_type IS NOT NULL THEN ' is Always Encrypted'
                  WHEN c.is_column_set = 1 THEN ' is a column set' WHEN c.generated_always_type > 2 THEN ' belongs to a ledger'
                  WHEN c.is_computed = 0 AND COALESCE(CASE WHEN y.is_user_defined = 0 AND y.name <> 'sysname' THEN y.name ELSE TYPE_NAME(NULLIF(c.system_type_id, 240)) END, '')
                    NOT IN (%s) THEN CONCAT(' is of the type ', y.name) END) why (reason)
                WHERE c.object_id = o.object_id AND why.reason IS NOT NULL ORDER BY c.column_id) END
            FROM sys.objects o LEFT JOIN sys.tables t ON t.object_id = o.object_id WHERE o.type IN ('U', 'V', 'SN') AND o.is_ms_shipped = 0""".formatted(Index.CAN_BE_DISABLED, SqlServerTypes.CARRIED);

    private static final String COLUMNS = Tsql.SELECT_NAME + ", c.name, " + TYPE + """
            , c.is_nullable, CASE WHEN c.default_object_id <> 0 OR c.is_identity = 1 THEN 1 ELSE 0 END, c.is_computed, k.definition, CAST(p.value AS nvarchar(4000))
            FROM sys.tables o JOIN sys.columns c ON c.object_id = o.object_id
            LEFT JOIN sys.computed_columns k ON k.object_id = c.object_id AND k.column_id = c.column_id
            LEFT JOIN sys.extended_properties p ON p.class = 1 AND p.major_id = c.object_id AND p.minor_id = c.column_id AND p.name = 'MS_Description'
            ORDER BY c.object_id, c.column_id""";

    private static final String UNIQUE_KEYS = Tsql.SELECT_NAME + """
            , i.name, CASE WHEN i.is_primary_key = 1 THEN 'PRIMARY_KEY' ELSE 'UNIQUE' END, c.name, QUOTENAME(c.name, '"'), i.filter_definition
            FROM sys.tables o JOIN sys.indexes i ON i.object_id = o.object_id
            JOIN sys.index_columns k ON k.object_id = i.object_id AND k.index_id = i.index_id
            JOIN sys.columns c ON c.object_id = k.object_id AND c.column_id = k.column_id
            WHERE i.is_unique = 1 AND i.is_disabled = 0 AND i.is_hypothetical = 0 AND k.key_ordinal > 0 ORDER BY i.object_id, i.index_id, k.key_ordinal""";

    private static final String CHECKS = Tsql.SELECT_NAME + """
            , k.name, k.definition FROM sys.tables o JOIN sys.check_constraints k ON k.parent_object_id = o.object_id
            WHERE k.is_disabled = 0 AND k.definition IS NOT NULL ORDER BY k.name""";

    private static final String DEFAULTS =
            "SELECT COALESCE(SCHEMA_NAME(), 'dbo'), CAST(COLLATIONPROPERTY(CAST(DATABASEPROPERTYEX(DB_NAME(), 'Collation') AS nvarchar(128)), 'CodePage') AS int)";

    private SqlServerCatalog() {}

    /** A history table inherits from its current table, so it follows it into a job and shares its masks. */
    static Catalog read(Session session) {
        CatalogDraft draft = new CatalogDraft(session)
                .tables(TABLES)
                .columns(COLUMNS, SqlServerCatalog::column)
                .uniqueKeys(UNIQUE_KEYS)
                .checks(CHECKS)
                .foreignKeys(Reference.QUERY);
        Catalog catalog = session.query(
                        DEFAULTS, row -> draft.build(row.getString(1), SqlServerTypes.charset(row.getInt(2))))
                .get(0);
        Map<TableName, Table> tables = new TreeMap<>(catalog.tables());
        Versioning.currentByHistory(session)
                .forEach((history, current) -> tables.computeIfPresent(
                        history,
                        (name, table) -> new Table(
                                name,
                                table.columns(),
                                table.constraints(),
                                table.foreignKeys(),
                                false,
                                List.of(current),
                                List.of(),
                                table.obstacle())));
        return catalog.with(tables, catalog.stores());
    }

    static ColumnType type(ResultSet row, int first) throws SQLException {
        return SqlServerTypes.of(
                requireNonNullElse(row.getString(first), "unknown"),
                row.getInt(first + 1),
                row.getInt(first + 2),
                row.getInt(first + 3),
                row.getString(first + 4),
                row.getInt(first + 5));
    }

    /** Period columns count as data: the period is dropped for the load, so that they arrive as they were. */
    private static Column column(ResultSet row) throws SQLException {
        String name = row.getString(3);
        ColumnType type = type(row, 4);
        return new Column(
                name,
                type,
                row.getBoolean(10),
                row.getBoolean(11),
                row.getBoolean(12) || type.base().equals("timestamp") ? Column.Role.GENERATED : Column.Role.DATA,
                row.getString(13),
                List.of(),
                row.getString(14));
    }
}
