package io.maskwright.core.inventory;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import io.maskwright.core.job.Decision;
import io.maskwright.core.job.TableEntry;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Translates between a job's entries, of which a table may have several, and one row for each column. */
record Entries(List<TableEntry> entries, Function<TableEntry, TableName> tableOf) {
    /** Names tables as the job does, which needs no database. */
    static Entries asWritten(List<TableEntry> entries) {
        return new Entries(
                entries,
                entry -> new TableName(
                        requireNonNullElse(entry.source().schemaName(), ""),
                        entry.source().tableName()));
    }

    static Entries resolved(List<TableEntry> entries, Catalog catalog) {
        return new Entries(entries, entry -> tableOf(entry, catalog));
    }

    static TableName tableOf(TableEntry entry, Catalog catalog) {
        return catalog.name(entry.source().schemaName(), entry.source().tableName());
    }

    /** The tables whose rows are copied. */
    Set<TableName> copied() {
        return entries.stream()
                .filter(entry -> entry.rows() == TableEntry.Rows.ALL)
                .map(tableOf)
                .collect(toSet());
    }

    Map<ColumnName, InventoryRow> rows() {
        Map<ColumnName, InventoryRow> rows = new LinkedHashMap<>();
        for (TableEntry entry : entries) {
            entry.settled()
                    .lines()
                    .map(line -> InventoryRow.of(tableOf.apply(entry), line))
                    .forEach(row -> rows.merge(row.column(), row, Entries::combined));
        }
        return rows;
    }

    /** Each row goes to the entries that list its column, or else to its table's first. Other lines are dropped. */
    List<TableEntry> with(Collection<InventoryRow> rows) {
        Map<TableName, List<InventoryRow>> byTable =
                rows.stream().collect(groupingBy(row -> row.column().table()));
        Set<ColumnName> placed = new HashSet<>(rows().keySet());
        List<TableEntry> written = new ArrayList<>();
        for (TableEntry entry : entries) {
            Set<String> own = entry.lines().map(TableEntry.Line::fieldName).collect(toSet());
            List<TableEntry.Line> lines = new ArrayList<>();
            for (InventoryRow row : byTable.getOrDefault(tableOf.apply(entry), List.of())) {
                if (own.contains(row.column().column()) || placed.add(row.column())) {
                    lines.add(row.line());
                }
            }
            written.add(entry.withLines(lines));
        }
        return written;
    }

    /** Two lines that contradict each other leave their column undecided. */
    private static InventoryRow combined(InventoryRow first, InventoryRow second) {
        if (first.decision() == Decision.NOTHING_FOUND || second.decision() == Decision.NOTHING_FOUND) {
            return first.decision() == Decision.NOTHING_FOUND ? second : first;
        }
        InventoryRow stricter = first.mask() == null && second.mask() != null ? second : first;
        return Masks.alike(first.mask(), second.mask()) && second.decision() != Decision.UNDECIDED
                ? first
                : stricter.with(Decision.UNDECIDED, stricter.review().changed());
    }
}
