package io.maskwright.core.inventory;

import io.maskwright.core.discovery.Profile;
import io.maskwright.core.job.Decision;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.Relationship;
import io.maskwright.core.job.Review;
import io.maskwright.core.job.TableEntry;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.Joins;
import io.maskwright.core.schema.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** A job as it stands after discovery: its earlier decisions where they hold, and discovery's verdicts for the rest. */
final class Revision {
    private final Job job;
    private final Catalog source;
    private final TableChanges tables;
    private final boolean firstLook;
    private final Map<ColumnName, InventoryRow> earlier;
    private final Map<ColumnName, InventoryRow> rows = new LinkedHashMap<>();
    private final List<Relationship> relationships;

    /** @param firstLook whether the job is being made, so that no column is new to it */
    Revision(Job job, Catalog source, TableChanges tables, Profile profile, boolean firstLook) {
        this.job = job;
        this.source = source;
        this.tables = tables;
        this.firstLook = firstLook;
        this.earlier = tables.entries().rows();
        earlier.values().stream().filter(row -> exists(row.column())).forEach(row -> rows.put(row.column(), row));
        FreshRows freshRows = new FreshRows(source, profile);
        for (Table table : tables.copied()) {
            FreshRows.decidable(table).forEach(column -> revise(table, column, freshRows.row(table, column)));
        }
        Relationships known = new Relationships(source, job.relationships());
        relationships = known.with(profile.relationships(), column -> !earlier.containsKey(column));
        shareMasks(known.joins());
    }

    Job job() {
        return job.withDataInfo(tables.entries().with(rows.values()).stream()
                        .map(this::withoutLostFilterKey)
                        .toList())
                .withRelationships(relationships);
    }

    SourceChanges changes() {
        List<RowChange> changed = new ArrayList<>();
        earlier.forEach((column, before) -> {
            InventoryRow after = rows.get(column);
            if (after != null && after.changed() && differs(before, after)) {
                changed.add(new RowChange(before, after));
            }
        });
        return new SourceChanges(
                List.copyOf(tables.added()),
                tables.removed(),
                tables.leftOut(),
                rows.keySet().stream()
                        .filter(column ->
                                !earlier.containsKey(column) && !tables.added().contains(column.table()))
                        .toList(),
                earlier.keySet().stream()
                        .filter(column -> !rows.containsKey(column))
                        .toList(),
                changed);
    }

    private void revise(Table table, Column column, InventoryRow fresh) {
        InventoryRow known = earlier.get(fresh.column());
        if (known != null) {
            boolean needsNoDecision = FreshRows.followsItsInputs(column) && known.decision() == Decision.NOTHING_FOUND;
            rows.put(fresh.column(), needsNoDecision ? fresh : new Reconsidering(known, fresh).outcome());
        } else if (firstLook || FreshRows.followsItsInputs(column)) {
            rows.put(fresh.column(), fresh);
        } else {
            boolean harmless = fresh.decision() == Decision.NOTHING_FOUND && copiesUnlisted(table);
            rows.put(
                    fresh.column(),
                    fresh.with(harmless ? Decision.NOTHING_FOUND : Decision.UNDECIDED, Review.Change.NEW));
        }
    }

    /** Whether the job's author has already agreed to copy this table's unlisted columns. */
    private boolean copiesUnlisted(Table table) {
        return job.unlistedColumns() != Job.UnlistedColumns.REFUSE
                && (job.unlistedTables() != Job.UnlistedTables.REFUSE
                        || !tables.added().contains(table.name()));
    }

    /** A hand-written job lists one column of a key group and means them all. */
    private void shareMasks(Joins declared) {
        boolean handWritten = earlier.values().stream()
                .allMatch(row -> row.review().definition().type() == null);
        SharedMasks shared = new SharedMasks(rows, new Relationships(source, relationships).joins());
        shared.spread((leader, column) -> firstLook
                ? isReadable(column)
                : handWritten
                        && !earlier.containsKey(column)
                        && declared.covered(leader).contains(column));
        shared.recordGroups();
    }

    private boolean isReadable(ColumnName column) {
        InventoryRow row = rows.get(column);
        return row != null && row.review().changed() != Review.Change.UNREADABLE;
    }

    /** A skipped table that the source lacks keeps its lines, which nothing reads. */
    private boolean exists(ColumnName column) {
        return source.table(column.table())
                .map(table -> FreshRows.decidable(table).stream()
                        .anyMatch(own -> own.name().equals(column.column())))
                .orElse(true);
    }

    private TableEntry withoutLostFilterKey(TableEntry entry) {
        TableEntry.Source from = entry.source();
        boolean lost = Stream.ofNullable(from.filterKey())
                .anyMatch(key -> source.table(Entries.tableOf(entry, source))
                        .filter(table -> table.column(key).isEmpty())
                        .isPresent());
        return lost
                ? new TableEntry(
                        new TableEntry.Source(from.schemaName(), from.tableName(), from.unloadSplit(), null),
                        entry.target(),
                        entry.rows(),
                        entry.maskingInventory(),
                        entry.kept())
                : entry;
    }

    private static boolean differs(InventoryRow before, InventoryRow after) {
        return before.decision() != after.decision()
                || before.review().changed() != after.review().changed()
                || !Objects.equals(
                        before.review().definition().type(),
                        after.review().definition().type());
    }
}
