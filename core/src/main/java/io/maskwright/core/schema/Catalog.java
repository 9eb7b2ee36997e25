package io.maskwright.core.schema;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The structure of one database.
 *
 * @param tables every table that holds the user's rows, in name order
 * @param others what else answers to a table's name, each with what it is, as in "a view"
 * @param stores Maskwright's own restartability tables, which are never copied
 * @param charset the Java name of the character set in which text is stored
 * @param database its own name, where other databases stand in for schemas
 */
public record Catalog(
        Map<TableName, Table> tables,
        Map<TableName, String> others,
        List<TableName> stores,
        String defaultSchema,
        String charset,
        @Nullable String database) {

    /** The name prefix of tables and indexes that exist only while a job masks in place. */
    public static final String WORK_PREFIX = "_maskwright_";

    /** The columns by which a restartability table is known to be ours. */
    public static final List<String> STORE_COLUMNS = List.of("maskwright_target", "kind", "item", "detail");

    public Catalog ofDatabase(String name) {
        return new Catalog(tables, others, stores, defaultSchema, charset, name);
    }

    public Catalog with(Map<TableName, Table> otherTables, List<TableName> otherStores) {
        return new Catalog(otherTables, others, otherStores, defaultSchema, charset, database);
    }

    /** With these foreign keys as well, where it has both their tables. */
    public Catalog withKeys(List<ForeignKey> keys) {
        Map<TableName, Table> keyed = new TreeMap<>(tables);
        keys.stream()
                .filter(key -> tables.containsKey(key.parent()))
                .forEach(key -> keyed.computeIfPresent(key.table(), (name, table) -> table.withKey(key)));
        return with(keyed, stores);
    }

    /** Sorts the tables that a database reports into the user's and our own. */
    public static Catalog of(
            Collection<Table> found, Map<TableName, String> others, String defaultSchema, String charset) {
        Map<TableName, Table> tables = new TreeMap<>();
        List<TableName> stores = new ArrayList<>();
        for (Table table : found) {
            List<String> visible = table.columns().stream()
                    .filter(column -> column.role() != Column.Role.ROW_ID)
                    .map(Column::name)
                    .toList();
            if (visible.equals(STORE_COLUMNS)) {
                stores.add(table.name());
            } else if (!table.name().name().startsWith(WORK_PREFIX)) {
                tables.put(table.name(), table);
            }
        }
        return new Catalog(tables, others, stores, defaultSchema, charset, null);
    }

    /** A database without schemas ignores the one given, as {@code main} in SQLite. */
    public TableName name(@Nullable String schema, String table) {
        if (schema == null || schema.isEmpty() || schema.equals(database)) {
            return new TableName(defaultSchema, table);
        }
        if (!defaultSchema.isEmpty() || database != null) {
            return new TableName(schema, table);
        }
        TableName dotted = new TableName("", schema + "." + table);
        return tables.containsKey(dotted) ? dotted : new TableName("", table);
    }

    /** The name that a table of another database has here. Between kinds, a schema and a dotted name stand for each other. */
    public TableName counterpart(TableName table, Catalog other) {
        if (defaultSchema.isEmpty()) {
            return new TableName("", table.schema().equals(other.defaultSchema) ? table.name() : table.toString());
        }
        int dot = table.name().indexOf('.');
        if (!table.schema().isEmpty()) {
            return table;
        }
        return dot > 0
                ? new TableName(table.name().substring(0, dot), table.name().substring(dot + 1))
                : new TableName(defaultSchema, table.name());
    }

    public Optional<Table> table(TableName name) {
        return Optional.ofNullable(tables.get(name));
    }

    public List<ForeignKey> foreignKeys() {
        return tables.values().stream()
                .flatMap(table -> table.foreignKeys().stream())
                .toList();
    }
}
