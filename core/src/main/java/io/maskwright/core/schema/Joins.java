package io.maskwright.core.schema;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Which columns must be masked alike: those joined by keys in either direction, and heirs with their parents. */
public final class Joins {
    private final Map<ColumnName, Set<ColumnName>> keyed = new HashMap<>();
    private final Map<ColumnName, Set<ColumnName>> derived = new HashMap<>();

    public Joins(Catalog source) {
        source.foreignKeys().forEach(this::add);
        for (Table table : source.tables().values()) {
            Stream.concat(table.inherits().stream(), table.fedBy().stream())
                    .flatMap(parent -> source.table(parent).stream())
                    .forEach(parent -> addDerived(parent, table));
        }
    }

    public void add(ForeignKey key) {
        for (int i = 0; i < key.columns().size(); i++) {
            ColumnName child = new ColumnName(key.table(), key.columns().get(i));
            ColumnName parent = new ColumnName(key.parent(), key.parentColumns().get(i));
            link(keyed, child, parent);
            link(keyed, parent, child);
        }
    }

    /** The column and all that a mask on it covers. */
    public Set<ColumnName> covered(ColumnName column) {
        return reach(column, List.of(keyed, derived));
    }

    /** The column and all that must hold the very same masked values. */
    public Set<ColumnName> joined(ColumnName column) {
        return reach(column, List.of(keyed));
    }

    public boolean joinsAnother(ColumnName column) {
        return keyed.getOrDefault(column, Set.of()).stream().anyMatch(other -> !other.equals(column));
    }

    private void addDerived(Table parent, Table table) {
        boolean inherits = table.inherits().contains(parent.name());
        // A trigger gives a full-text row the key of the row that it indexes.
        if (!inherits
                && parent.primaryKey().size() == 1
                && parent.columns().stream().noneMatch(column -> column.role() == Column.Role.ROW_ID)) {
            table.columns().stream()
                    .filter(to -> to.role() == Column.Role.ROW_ID)
                    .forEach(to -> link(
                            derived,
                            new ColumnName(parent.name(), parent.primaryKey().get(0)),
                            new ColumnName(table.name(), to.name())));
        }
        for (Column from : parent.columns()) {
            table.columns().stream()
                    .filter(to -> to.role() != Column.Role.ROW_ID
                            && (inherits
                                    ? to.name().equals(from.name())
                                    : to.name().equalsIgnoreCase(from.name())))
                    .forEach(to -> link(
                            derived,
                            new ColumnName(parent.name(), from.name()),
                            new ColumnName(table.name(), to.name())));
        }
    }

    private static void link(Map<ColumnName, Set<ColumnName>> links, ColumnName from, ColumnName to) {
        links.computeIfAbsent(from, unused -> new LinkedHashSet<>()).add(to);
    }

    private static Set<ColumnName> reach(ColumnName start, List<Map<ColumnName, Set<ColumnName>>> kinds) {
        Set<ColumnName> reached = new LinkedHashSet<>(List.of(start));
        Deque<ColumnName> next = new ArrayDeque<>(reached);
        while (!next.isEmpty()) {
            ColumnName column = next.remove();
            kinds.forEach(links -> links.getOrDefault(column, Set.of()).stream()
                    .filter(reached::add)
                    .forEach(next::add));
        }
        return reached;
    }
}
