package io.maskwright.core.job;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which of a source's tables a job copies, and each one's entry. A change keeps all that it does not concern. */
public final class DataSet {
    private final Job job;
    private final List<TableName> tables;
    private final Map<String, List<TableName>> byName;
    private final Map<TableName, TableEntry> entries = new HashMap<>();
    private final Predicate<TableName> scope;

    public DataSet(Job job, List<TableName> tables) {
        this.job = job;
        this.tables = tables;
        this.byName = tables.stream().collect(Collectors.groupingBy(TableName::name));
        this.scope = job.discovery().scope();
        job.dataInfo().forEach(entry -> tableOf(entry).ifPresent(table -> entries.putIfAbsent(table, entry)));
    }

    public boolean copies(TableName table) {
        TableEntry entry = entries.get(table);
        return entry == null
                ? job.unlistedTables() != Job.UnlistedTables.SKIP && scope.test(table)
                : entry.rows() != TableEntry.Rows.SKIP;
    }

    /** The table's first entry, or the one that it would get. */
    public TableEntry entry(TableName table) {
        return requireNonNullElse(
                entries.get(table),
                new TableEntry(
                        new TableEntry.Source(
                                table.schema().isEmpty() ? null : table.schema(), table.name(), null, null),
                        new TableEntry.Target(null, null, null),
                        TableEntry.Rows.ALL,
                        List.of(),
                        List.of()));
    }

    public Job withEntry(TableName table, TableEntry.Source source, TableEntry.Target target) {
        TableEntry old = entry(table);
        List<TableEntry> edited = new ArrayList<>(job.dataInfo());
        if (!entries.containsKey(table)) {
            edited.add(old);
        }
        edited.set(edited.indexOf(old), new TableEntry(source, target, old.rows(), old.maskingInventory(), old.kept()));
        return job.withDataInfo(edited);
    }

    /**
     * The job that copies just these tables. The others leave its scope instead of getting {@code "rows": "skip"}, which
     * would declare their rows in the target harmless. A table that joins gets back what it had: its skipped entries, or
     * else those among the earlier ones.
     */
    public Job copying(Set<TableName> wanted, List<TableEntry> earlier) {
        Set<TableName> changed = tables.stream()
                .filter(table -> copies(table) != wanted.contains(table))
                .collect(toSet());
        if (changed.isEmpty()) {
            return job;
        }
        Predicate<TableName> joins = table -> changed.contains(table) && wanted.contains(table);
        Job edited = job.withDiscovery(scopeOf(wanted))
                .withDataInfo(Stream.of(
                                job.dataInfo().stream()
                                        .filter(isOf(changed::contains).negate()),
                                job.dataInfo().stream().filter(isOf(joins)).map(DataSet::unskipped),
                                earlier.stream().filter(isOf(joins.and(table -> !entries.containsKey(table)))))
                        .flatMap(part -> part)
                        .toList());
        // A pattern cannot tell apart names that differ in case, and some jobs skip whatever they do not list.
        DataSet scoped = new DataSet(edited, tables);
        DataSet blank = new DataSet(job.withDataInfo(List.of()), tables);
        return edited.withDataInfo(Stream.concat(
                        edited.dataInfo().stream(),
                        tables.stream()
                                .filter(table -> wanted.contains(table) && !scoped.copies(table))
                                .map(blank::entry))
                .toList());
    }

    /** The entries that the job would lose by copying just these tables, with the earlier ones that stay out too. */
    public List<TableEntry> leftOut(Set<TableName> wanted, List<TableEntry> earlier) {
        Predicate<TableName> out = table -> !wanted.contains(table);
        return Stream.concat(
                        job.dataInfo().stream().filter(isOf(out.and(this::copies))),
                        earlier.stream().filter(isOf(out.and(table -> !entries.containsKey(table)))))
                .toList();
    }

    private Predicate<TableEntry> isOf(Predicate<TableName> test) {
        return entry -> tableOf(entry).filter(test).isPresent();
    }

    private static TableEntry unskipped(TableEntry entry) {
        return new TableEntry(
                entry.source(), entry.target(), TableEntry.Rows.ALL, entry.maskingInventory(), entry.kept());
    }

    private DiscoverySettings scopeOf(Set<TableName> wanted) {
        DiscoverySettings old = job.discovery();
        boolean wideEnough = wanted.stream()
                .allMatch(old.withScope(old.schemas(), old.include(), List.of()).scope());
        List<String> schemas = wideEnough ? old.schemas() : List.of();
        List<String> include = wideEnough ? old.include() : List.of();
        List<String> exclude = new ArrayList<>(DiscoverySettings.unmatched(old.exclude(), wanted));
        Predicate<TableName> remains = old.withScope(schemas, include, exclude).scope();
        tables.stream()
                .filter(table -> !wanted.contains(table) && remains.test(table))
                .forEach(table -> exclude.add(table.toString()));
        return old.withScope(schemas, include, exclude);
    }

    /** Empty for an entry that names no table, or could mean several, and is therefore left as it is. */
    private Optional<TableName> tableOf(TableEntry entry) {
        String schema = entry.source().schemaName();
        List<TableName> meant = byName.getOrDefault(entry.source().tableName(), List.of()).stream()
                .filter(table -> schema == null
                        || table.schema().isEmpty()
                        || table.schema().equals(schema))
                .toList();
        return meant.size() == 1 ? Optional.of(meant.get(0)) : Optional.empty();
    }
}
