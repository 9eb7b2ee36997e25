package io.maskwright.core.rows;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Names the rows of a stream in errors: by their key if that is not masked, and otherwise by position. */
record RowNames(Table table, List<Column> columns, RowFormat format, List<String> masked, String place) {
    /** @param before how many rows of the stream came before the batch */
    String of(RowBatch batch, int row, long before) {
        return key(batch, row).orElse("row " + (before + row + 1) + place);
    }

    private Optional<String> key(RowBatch batch, int row) {
        List<String> names = columns.stream().map(Column::name).toList();
        List<String> key = table.primaryKey().isEmpty()
                ? columns.stream()
                        .filter(column -> column.role() == Column.Role.ROW_ID)
                        .map(Column::name)
                        .toList()
                : table.primaryKey();
        boolean showable = !key.isEmpty()
                && Collections.disjoint(key, masked)
                && key.stream()
                        .allMatch(name -> names.contains(name)
                                && format.codec(columns.get(names.indexOf(name)))
                                        .isPresent());
        if (!showable) {
            return Optional.empty();
        }
        RowBatch own = batch.row(row, columns.size());
        return Optional.of(key.stream()
                .map(name -> name + " = "
                        + format.display(own.field(names.indexOf(name)), List.of(columns.get(names.indexOf(name))))
                                .get(0)
                                .get(0))
                .collect(joining(" and ", "the row with ", "")));
    }
}
