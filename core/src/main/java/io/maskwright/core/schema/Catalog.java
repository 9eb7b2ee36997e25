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
 */
public record Catalog(
        Map<TableName, Table> tables,
        Map<TableName, String> others,
        List<TableName> stores,
        String defaultSchema,
        String charset) {

    /** The name prefix of tables and indexes that exist only while a job masks in place. */
    public static final String WORK_PREFIX = "_maskwright_";

    /** The columns by which a restartability table is known to be ours. */
    public static final List<String> STORE_COLUMNS = List.of("maskwright_target", "kind", "item", "detail");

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
        return new Catalog(tables, others, stores, defaultSchema, charset);
    }

    /** A database without schemas ignores the one given, as {@code main} in SQLite. */
    public TableName name(@Nullable String schema, String table) {
        return new TableName(schema == null || defaultSchema.isEmpty() ? defaultSchema : schema, table);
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
