package io.maskwright.core.inventory;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.job.DiscoverySettings;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.TableEntry;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Brings a job's list of tables in line with the source. */
final class TableChanges {
    private final Catalog source;
    private final List<TableEntry> entries = new ArrayList<>();
    private final Map<TableName, TableEntry> listed = new HashMap<>();
    private final Set<TableName> added = new LinkedHashSet<>();
    private final Set<TableName> removed = new LinkedHashSet<>();
    private final List<TableName> leftOut = new ArrayList<>();

    /** @param inTarget asked only about a skipped table that the source lacks, which the entry may declare harmless */
    TableChanges(Job job, DiscoverySettings settings, Catalog source, Predicate<TableName> inTarget) {
        this.source = source;
        Predicate<TableName> wanted = settings.scope();
        Predicate<TableName> dropped = job.discovery().scope().and(wanted.negate());
        for (TableEntry entry : job.dataInfo()) {
            TableName name = Entries.tableOf(entry, source);
            boolean skipped = entry.rows() == TableEntry.Rows.SKIP;
            boolean stays = source.table(name).isPresent()
                    ? entry.rows() != TableEntry.Rows.ALL || !dropped.test(name)
                    : skipped && (source.others().containsKey(name) || inTarget.test(targetOf(entry)));
            if (stays) {
                list(name, entry);
            } else {
                removed.add(name);
            }
        }
        Endpoint target = job.connector().givenTarget();
        boolean oneDatabase = target != null
                && target.safeUrl().equals(job.connector().source().safeUrl());
        List<TableName> written =
                oneDatabase ? entries.stream().map(this::targetOf).toList() : List.of();
        source.tables().values().stream()
                .filter(table -> wanted.test(table.name()) && !written.contains(table.name()))
                .forEach(table -> addIfNew(table, job.unlistedTables()));
    }

    Entries entries() {
        return Entries.resolved(entries, source);
    }

    /** The tables whose rows the job copies, in name order. */
    List<Table> copied() {
        Set<TableName> copied = entries().copied();
        return source.tables().values().stream()
                .filter(table -> copied.contains(table.name()))
                .toList();
    }

    Set<TableName> added() {
        return added;
    }

    List<TableName> removed() {
        return List.copyOf(removed);
    }

    List<TableName> leftOut() {
        return leftOut;
    }

    private void addIfNew(Table table, Job.UnlistedTables unlisted) {
        TableName name = table.name();
        if (listed.containsKey(name)) {
            return;
        }
        Optional<TableEntry> parent = listedAncestor(table);
        if (parent.isEmpty() && unlisted == Job.UnlistedTables.SKIP) {
            leftOut.add(name);
            return;
        }
        // The entry says what the planner would do with an heir that has none.
        String targetSchema = parent.filter(
                        entry -> Entries.tableOf(entry, source).schema().equals(name.schema()))
                .map(entry -> entry.target().schemaName())
                .orElse(null);
        list(name, entry(name, targetSchema, parent.map(TableEntry::rows).orElse(TableEntry.Rows.ALL)));
        added.add(name);
    }

    private Optional<TableEntry> listedAncestor(Table table) {
        return table.inherits().stream()
                .flatMap(
                        parent -> Optional.ofNullable(listed.get(parent))
                                .or(() -> source.table(parent).flatMap(this::listedAncestor))
                                .stream())
                .findFirst();
    }

    private void list(TableName name, TableEntry entry) {
        entries.add(entry);
        listed.putIfAbsent(name, entry);
    }

    private TableName targetOf(TableEntry entry) {
        TableName name = Entries.tableOf(entry, source);
        return source.name(
                requireNonNullElse(entry.target().schemaName(), name.schema()),
                requireNonNullElse(entry.target().tableName(), name.name()));
    }

    private static TableEntry entry(TableName name, @Nullable String targetSchema, TableEntry.Rows rows) {
        return new TableEntry(
                new TableEntry.Source(name.schema().isEmpty() ? null : name.schema(), name.name(), null, null),
                new TableEntry.Target(targetSchema, null, null),
                rows,
                List.of(),
                List.of());
    }
}
