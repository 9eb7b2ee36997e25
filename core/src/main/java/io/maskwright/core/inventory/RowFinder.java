package io.maskwright.core.inventory;

import static java.util.stream.Collectors.groupingBy;

import io.maskwright.core.problem.NearMatch;
import io.maskwright.core.problem.UsageException;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.TableName;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Finds the row that a spreadsheet's line names: exactly, or else regardless of letter case, outer spaces and Unicode form. */
final class RowFinder {
    private record LooseName(String table, String column) {
        static LooseName of(ColumnName name) {
            return new LooseName(loose(name.table().name()), loose(name.column()));
        }
    }

    private final Inventory inventory;
    private final Map<LooseName, List<InventoryRow>> rows;

    RowFinder(Inventory inventory) {
        this.inventory = inventory;
        this.rows = inventory.rows().stream().collect(groupingBy(row -> LooseName.of(row.column())));
    }

    /** Throws a {@link UsageException} unless there is exactly one. */
    InventoryRow find(SheetLine line) {
        ColumnName name = new ColumnName(
                new TableName(line.exact(Heading.SCHEMA), line.exact(Heading.TABLE)), line.exact(Heading.COLUMN));
        String schema = loose(name.table().schema());
        List<InventoryRow> near = rows.getOrDefault(LooseName.of(name), List.of()).stream()
                .filter(row -> schema.isEmpty()
                        || schema.equals(loose(row.column().table().schema())))
                .toList();
        if (near.isEmpty()) {
            throw new UsageException("the job copies no column " + name + "." + hint(name));
        }
        return near.size() == 1
                ? near.get(0)
                : near.stream()
                        .filter(row -> row.column().equals(name))
                        .findFirst()
                        .orElseThrow(() -> new UsageException(
                                name + " could be " + near.get(0).column() + " or "
                                        + near.get(1).column() + ". Write its schema, table and column exactly."));
    }

    private String hint(ColumnName name) {
        List<String> neighbors = inventory.rows().stream()
                .map(InventoryRow::column)
                .filter(column -> column.table().equals(name.table()))
                .map(ColumnName::column)
                .toList();
        return NearMatch.hint(name.column(), neighbors) + " Correct the name, or remove the line.";
    }

    /** A leading apostrophe is how spreadsheets mark text, and they differ in whether they save it. */
    private static String loose(String name) {
        return Normalizer.normalize(SheetLine.tidy(name), Normalizer.Form.NFKC)
                .replaceFirst("^'+", "")
                .toLowerCase(Locale.ROOT);
    }
}
