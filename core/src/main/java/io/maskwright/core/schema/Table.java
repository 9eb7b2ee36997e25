package io.maskwright.core.schema;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table's structure. A partitioned table stands for all its partitions.
 *
 * @param inherits the tables whose columns it inherits
 * @param fedBy for a full-text table with its own copy of the text, the tables whose triggers write to it
 * @param obstacle why its rows cannot be copied, if they cannot
 */
public record Table(
        TableName name,
        List<Column> columns,
        List<Constraint> constraints,
        List<ForeignKey> foreignKeys,
        boolean partitioned,
        List<TableName> inherits,
        List<TableName> fedBy,
        @Nullable String obstacle) {

    public Optional<Column> column(String columnName) {
        return columns.stream()
                .filter(column -> column.name().equals(columnName))
                .findFirst();
    }

    public List<String> columnNames() {
        return columns.stream().map(Column::name).toList();
    }

    /** The columns that identify a row; empty if it has no key. */
    public List<String> primaryKey() {
        return constraints.stream()
                .filter(constraint -> constraint.type() == Constraint.Type.PRIMARY_KEY)
                .findFirst()
                .map(Constraint::columns)
                .orElse(List.of());
    }

    /** Whether no two rows share their values in these columns, NULL apart. */
    public boolean uniqueBy(List<String> names) {
        return constraints.stream().anyMatch(key -> key.plainKey() && names.containsAll(key.columns()));
    }

    /** The keys that every row has and no two share, the primary one first, without the columns that date a version. */
    public List<List<Column>> identifyingKeys() {
        return constraints.stream()
                .filter(Constraint::plainKey)
                .sorted(Comparator.comparing(Constraint::type))
                .map(key -> key.columns().stream()
                        .flatMap(own -> column(own).stream())
                        .filter(column -> column.role() != Column.Role.ROW_ID)
                        .toList())
                .filter(key -> !key.isEmpty() && key.stream().noneMatch(Column::nullable))
                .toList();
    }

    Table withKey(ForeignKey key) {
        List<ForeignKey> keys =
                Stream.concat(foreignKeys.stream(), Stream.of(key)).distinct().toList();
        return new Table(name, columns, constraints, keys, partitioned, inherits, fedBy, obstacle);
    }

    /** The table as it will be when it is created under another name, among other renamed tables. */
    public Table renamed(TableName newName, Map<TableName, TableName> renames) {
        List<ForeignKey> keys = foreignKeys.stream()
                .map(key -> new ForeignKey(
                        key.name(),
                        newName,
                        key.columns(),
                        renames.getOrDefault(key.parent(), key.parent()),
                        key.parentColumns()))
                .toList();
        return new Table(newName, columns, constraints, keys, partitioned, inherits, fedBy, obstacle);
    }
}
