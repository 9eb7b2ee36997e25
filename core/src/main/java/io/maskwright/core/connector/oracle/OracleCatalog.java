package io.maskwright.core.connector.oracle;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.jdbc.CatalogDraft;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.Constraint;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the structure of the session's schema. */
final class OracleCatalog {
    private static final String TABLES = """
            SELECT NULL, t.table_name, CASE
                WHEN t.temporary = 'Y' THEN 'a temporary table, whose rows belong to single sessions'
                WHEN t.table_name IN (SELECT table_name FROM all_external_tables WHERE owner = t.owner) THEN 'an external table, whose rows are in files'
                WHEN t.table_name IN (SELECT container_name FROM all_mviews WHERE owner = t.owner) THEN 'a materialized view; name the tables that it reads'
                WHEN t.table_name IN (SELECT log_table FROM all_mview_logs WHERE log_owner = t.owner) THEN 'the log of a materialized view'
                WHEN t.secondary = 'Y' OR t.nested = 'YES' OR t.iot_name IS NOT NULL OR t.table_name LIKE 'SYS!_FBA!_%' ESCAPE '!'
                  THEN 'a part of another table or index' END,
              CASE WHEN t.table_name IN (SELECT queue_table FROM all_queue_tables WHERE owner = t.owner) THEN 'it holds a queue' END
            FROM all_tables t WHERE t.owner = :schema AND t.dropped = 'NO'
            UNION ALL SELECT NULL, table_name, NULL, 'it is a table of objects' FROM all_object_tables WHERE owner = :schema AND nested = 'NO'
            UNION ALL SELECT NULL, object_name, DECODE(object_type, 'VIEW', 'a view; name the tables that it reads', 'a ' || LOWER(object_type)), NULL
            FROM all_objects WHERE owner = :schema AND object_type IN ('VIEW', 'SEQUENCE', 'SYNONYM', 'FUNCTION', 'PROCEDURE', 'PACKAGE', 'TYPE')""";

    /** A LONG must be read last. Invisible columns are hidden, but made by a user. */
    private static final String COLUMNS = """
            SELECT NULL, c.table_name, c.column_name, c.data_type, c.data_type_owner, c.data_length, c.data_precision, c.data_scale, c.char_length,
              c.char_used, c.nullable, c.virtual_column, m.comments, c.data_default
            FROM all_tab_cols c LEFT JOIN all_col_comments m ON m.owner = c.owner AND m.table_name = c.table_name AND m.column_name = c.column_name
            WHERE c.owner = :schema AND (c.hidden_column = 'NO' OR c.user_generated = 'YES') ORDER BY c.table_name, c.column_id, c.internal_column_id""";

    private static final String UNIQUE_KEYS = """
            SELECT NULL, k.table_name, k.constraint_name, DECODE(k.constraint_type, 'P', 'PRIMARY_KEY', 'UNIQUE'), c.column_name, '"' || c.column_name || '"', NULL
            FROM all_constraints k JOIN all_cons_columns c ON c.owner = k.owner AND c.constraint_name = k.constraint_name
            WHERE k.owner = :schema AND k.constraint_type IN ('P', 'U') AND k.status = 'ENABLED' ORDER BY k.constraint_name, c.position""";

    private static final String UNIQUE_INDEXES = """
            SELECT i.table_name, i.index_name, c.column_name, e.column_expression
            FROM all_indexes i JOIN all_ind_columns c ON c.index_owner = i.owner AND c.index_name = i.index_name
            LEFT JOIN all_ind_expressions e ON e.index_owner = c.index_owner AND e.index_name = c.index_name AND e.column_position = c.column_position
            WHERE i.table_owner = :schema AND i.uniqueness = 'UNIQUE' AND NOT EXISTS (SELECT 1 FROM all_constraints k
              WHERE k.owner = i.table_owner AND k.table_name = i.table_name AND k.index_name = i.index_name)
            ORDER BY i.index_name, c.column_position""";

    /** The server keeps NOT NULL as a check too. */
    private static final String CHECKS = """
            SELECT NULL, table_name, constraint_name, search_condition FROM all_constraints
            WHERE owner = :schema AND constraint_type = 'C' AND status = 'ENABLED' AND validated = 'VALIDATED'
              AND NOT REGEXP_LIKE(search_condition_vc, '^"[^"]+" IS NOT NULL$') ORDER BY constraint_name""";

    private OracleCatalog() {}

    static Catalog read(Session session) {
        Catalog draft = new CatalogDraft(session)
                .tables(DataDictionary.sql(TABLES))
                .columns(DataDictionary.sql(COLUMNS), OracleCatalog::column)
                .uniqueKeys(DataDictionary.sql(UNIQUE_KEYS))
                .checks(DataDictionary.sql(CHECKS))
                .build("", DatabaseCharset.read(session).javaName());
        Map<TableName, Map<String, List<String>>> indexes = uniqueIndexes(session);
        Map<TableName, List<ForeignKey>> keys = OracleForeignKey.read(session).stream()
                .map(OracleForeignKey::key)
                .collect(Collectors.groupingBy(ForeignKey::table));
        Map<TableName, Table> tables = new TreeMap<>();
        List<TableName> stores = new ArrayList<>(draft.stores());
        for (Table table : draft.tables().values()) {
            // The store's columns are not quoted, so the server keeps their names in capitals.
            if (table.columnNames().stream()
                    .map(name -> name.toLowerCase(Locale.ROOT))
                    .toList()
                    .equals(Catalog.STORE_COLUMNS)) {
                stores.add(table.name());
            } else {
                tables.put(
                        table.name(),
                        completed(
                                table,
                                indexes.getOrDefault(table.name(), Map.of()),
                                keys.getOrDefault(table.name(), List.of())));
            }
        }
        return draft.with(tables, stores).ofDatabase(DataDictionary.schema(session));
    }

    /** The terms of each table's unique indexes that serve no constraint. */
    private static Map<TableName, Map<String, List<String>>> uniqueIndexes(Session session) {
        Map<TableName, Map<String, List<String>>> indexes = new HashMap<>();
        session.each(DataDictionary.sql(UNIQUE_INDEXES), row -> {
            List<String> terms = indexes.computeIfAbsent(
                            DataDictionary.table(row.getString(1)), unused -> new TreeMap<>())
                    .computeIfAbsent(row.getString(2), unused -> new ArrayList<>());
            String column = Sql.name(row.getString(3));
            terms.add(requireNonNullElse(row.getString(4), column));
        });
        return indexes;
    }

    private static Table completed(Table table, Map<String, List<String>> indexes, List<ForeignKey> keys) {
        List<Constraint> constraints = new ArrayList<>(table.constraints());
        indexes.forEach((name, terms) -> {
            List<String> read = terms.stream()
                    .flatMap(term -> table.columnNames().stream().filter(column -> term.contains(Sql.name(column))))
                    .distinct()
                    .toList();
            if (!read.isEmpty()) {
                constraints.add(new Constraint(Constraint.Type.UNIQUE, name, read, terms, null));
            }
        });
        return new Table(
                table.name(),
                table.columns(),
                constraints,
                keys,
                false,
                List.of(),
                List.of(),
                table.obstacle() == null ? obstacle(table) : table.obstacle());
    }

    private static @Nullable String obstacle(Table table) {
        List<Column> stored = table.columns().stream()
                .filter(column -> column.role() == Column.Role.DATA)
                .toList();
        String unsupported = stored.stream()
                .filter(column -> OracleType.of(column) == OracleType.UNSUPPORTED)
                .map(column -> column.name() + " (" + column.type().declared() + ")")
                .collect(joining(", "));
        if (!unsupported.isEmpty()) {
            return "Maskwright cannot carry the type of " + unsupported + " exactly";
        }
        // Reading a LOB takes a round trip, which discards a LONG that is still on the wire.
        boolean hasLob =
                stored.stream().anyMatch(column -> OracleType.of(column).lob());
        return stored.stream()
                .filter(column -> hasLob && OracleType.of(column).isLong())
                .findFirst()
                .map(column -> "its LONG column " + column.name() + " cannot be read together with its LOBs")
                .orElse(null);
    }

    private static Column column(ResultSet row) throws SQLException {
        String name = row.getString(3);
        ColumnType type = type(row);
        boolean nullable = row.getString(11).equals("Y");
        boolean virtual = row.getString(12).equals("YES");
        String comment = row.getString(13);
        String expression = row.getString(14);
        // A stored XMLType is listed as virtual too, but has no expression.
        return virtual && expression != null
                ? new Column(name, type, nullable, true, Column.Role.GENERATED, expression.strip(), List.of(), comment)
                : new Column(
                        name,
                        type,
                        nullable,
                        expression != null && !expression.strip().equalsIgnoreCase("NULL"),
                        Column.Role.DATA,
                        null,
                        List.of(),
                        comment);
    }

    private static ColumnType type(ResultSet row) throws SQLException {
        String name = row.getString(4);
        String owner = row.getString(5);
        int bytes = row.getInt(6);
        String precision = row.getString(7);
        String scale = row.getString(8);
        int characters = row.getInt(9);
        boolean countsCharacters = "C".equals(row.getString(10));
        if (owner != null && !(name.equals("XMLTYPE") && Set.of("SYS", "PUBLIC").contains(owner))) {
            return OracleType.describe(Sql.name(new TableName(owner, name)), 0);
        }
        String size = switch (name) {
            case "NUMBER" -> scale == null ? "" : "(" + requireNonNullElse(precision, "*") + "," + scale + ")";
            case "FLOAT" -> "(" + precision + ")";
            case "CHAR", "VARCHAR2" -> "(" + characters + (countsCharacters ? " CHAR)" : " BYTE)");
            case "NCHAR", "NVARCHAR2" -> "(" + characters + ")";
            case "RAW" -> "(" + bytes + ")";
            default -> "";
        };
        return OracleType.describe(name + size, name.equals("RAW") ? bytes : characters);
    }
}
