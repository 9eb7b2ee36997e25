package io.maskwright.core.inventory;

import static java.util.stream.Collectors.groupingBy;

import io.maskwright.core.job.Relationship;
import io.maskwright.core.schema.ColumnName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The sets of columns that are decided together, since keys or inheritance make them share one mask. */
final class KeyGroups {
    private final Map<ColumnName, List<ColumnName>> groups = new HashMap<>();

    /** As discovery recorded them, with any relationship that was added to the job since. */
    static KeyGroups recorded(Collection<InventoryRow> rows, List<Relationship> relationships) {
        KeyGroups recorded = new KeyGroups();
        Map<String, ColumnName> firstMembers = new HashMap<>();
        for (InventoryRow row : rows) {
            String label = row.review().definition().keyGroup();
            if (label != null) {
                recorded.join(List.of(firstMembers.computeIfAbsent(label, unused -> row.column()), row.column()));
            }
        }
        Map<String, List<ColumnName>> byTable = rows.stream()
                .map(InventoryRow::column)
                .collect(groupingBy(column -> column.table().name()));
        for (Relationship relationship : relationships) {
            for (int i = 0; i < relationship.from().fieldNames().size(); i++) {
                recorded.join(Stream.concat(at(relationship.from(), i, byTable), at(relationship.to(), i, byTable))
                        .toList());
            }
        }
        return recorded;
    }

    void join(Collection<ColumnName> columns) {
        List<ColumnName> joined = null;
        for (ColumnName column : columns) {
            List<ColumnName> own = groups.computeIfAbsent(column, alone -> new ArrayList<>(List.of(alone)));
            if (joined == null) {
                joined = own;
            } else if (!joined.get(0).equals(own.get(0))) {
                joined.addAll(own);
                for (ColumnName member : own) {
                    groups.put(member, joined);
                }
            }
        }
    }

    /** The column's group, itself included. All members get the same list. */
    List<ColumnName> of(ColumnName column) {
        return Collections.unmodifiableList(groups.getOrDefault(column, List.of(column)));
    }

    /** Without the database, a name that has no schema may be in any. */
    private static Stream<ColumnName> at(Relationship.End end, int index, Map<String, List<ColumnName>> byTable) {
        return byTable.getOrDefault(end.tableName(), List.of()).stream()
                .filter(column -> column.column().equals(end.fieldNames().get(index)))
                .filter(column -> end.schemaName() == null
                        || column.table().schema().isEmpty()
                        || column.table().schema().equals(end.schemaName()));
    }
}
