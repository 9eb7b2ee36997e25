package io.maskwright.core.plan;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.RowSearch;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.SubsetStart;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.subset.SubsetPlan;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Resolves a job's subset against the source's catalog: where it starts, and which references must hold. */
final class SubsetRules {
    static final String CHECK = RowSearch.CHECK;

    private final Job job;
    private final Catalog source;
    private final Set<TableName> copied;
    private final Map<TableName, List<Table>> heirs = new HashMap<>();
    private final List<ForeignKey> references;

    SubsetRules(Job job, Catalog source, Set<TableName> copied, List<ForeignKey> further) {
        this.job = job;
        this.source = source;
        this.copied = copied;
        source.tables()
                .values()
                .forEach(table -> table.inherits()
                        .forEach(parent -> heirs.computeIfAbsent(parent, unused -> new ArrayList<>())
                                .add(table)));

        this.references = Stream.of(
                        source.foreignKeys().stream(),
                        job.relationships().stream().flatMap(relationship -> toHeirsToo(relationship.asKey(source))),
                        further.stream())
                .flatMap(keys -> keys)
                .flatMap(key -> family(key.table()).stream()
                        .map(table -> new ForeignKey("", table, key.columns(), key.parent(), key.parentColumns())))
                .filter(key -> has(key.table(), key.columns()) && has(key.parent(), key.parentColumns()))
                .distinct()
                .sorted(Comparator.comparing(ForeignKey::table)
                        .thenComparing(ForeignKey::parent)
                        .thenComparing(ForeignKey::toString))
                .toList();
    }

    /** The target's own foreign keys must hold too. */
    static SubsetRules of(Job job, Catalog source, List<TablePlan> tables, List<ForeignKey> targetKeys) {
        Map<TableName, TableName> sources = tables.stream().collect(toMap(TablePlan::target, TablePlan::source));
        return new SubsetRules(
                job,
                source,
                tables.stream()
                        .filter(table -> !table.leftEmpty())
                        .map(TablePlan::source)
                        .collect(toSet()),
                targetKeys.stream()
                        .flatMap(key -> inSource(key, sources).stream())
                        .toList());
    }

    /** Reports the starts that are at fault, and leaves them out. */
    SubsetPlan plan(Findings findings) {
        if (job.inPlace()) {
            findings.fail(
                    CHECK,
                    "A subset cannot be masked in place, which would delete every other row. Copy it to another target, or remove the subset.");
        }
        return new SubsetPlan(
                job.subset().stream().flatMap(start -> resolve(start, findings)).toList(),
                references.stream()
                        .filter(key -> copied.contains(key.table()) && copied.contains(key.parent()))
                        .toList());
    }

    /** Every reference between the source's tables, copied or not. */
    List<ForeignKey> references() {
        return references;
    }

    /** The references from tables whose rows are copied to tables whose rows are not. */
    List<ForeignKey> leavingTheCopy() {
        return references.stream()
                .filter(key -> copied.contains(key.table()) && !copied.contains(key.parent()))
                .toList();
    }

    private Stream<SubsetPlan.Start> resolve(SubsetStart start, Findings findings) {
        TableName name = source.name(start.schemaName(), start.tableName());
        Findings lookup = new Findings();
        Optional<Table> named = Selection.find(source, name, lookup);
        lookup.list()
                .forEach(finding ->
                        findings.fail(CHECK, "The subset cannot start from " + name + ". " + finding.message()));
        if (named.isPresent() && !copied.contains(name)) {
            findings.fail(
                    CHECK,
                    "The subset starts from " + name
                            + ", of which the job copies no rows. List it under data_info with \"rows\": \"all\", or start elsewhere.");
        }
        return named.filter(table -> copied.contains(name)).stream()
                .flatMap(table -> family(name).stream()
                        .filter(copied::contains)
                        .map(member ->
                                new SubsetPlan.Start(member, name, start.where(), start.percent(), pickedBy(table))));
    }

    /** A hidden row number can change while its row does not. */
    private static List<String> pickedBy(Table table) {
        return table.identifyingKeys().stream()
                .findFirst()
                .orElseGet(() -> table.columns().stream()
                        .filter(column -> column.role() == Column.Role.DATA)
                        .toList())
                .stream()
                .map(Column::name)
                .toList();
    }

    /** An application finds its parents in a table's heirs too, which a declared key does not. */
    private Stream<ForeignKey> toHeirsToo(ForeignKey key) {
        return family(key.parent()).stream()
                .filter(parent -> parent.equals(key.parent()) || copied.contains(parent))
                .map(parent -> new ForeignKey("", key.table(), key.columns(), parent, key.parentColumns()));
    }

    /** Rows read through a table include those of its heirs, so what is said of it holds for them. */
    private Set<TableName> family(TableName table) {
        Set<TableName> family = new LinkedHashSet<>(List.of(table));
        heirs.getOrDefault(table, List.of()).forEach(heir -> family.addAll(family(heir.name())));
        return family;
    }

    private boolean has(TableName table, List<String> columns) {
        return source.table(table)
                .filter(found -> found.columnNames().containsAll(columns))
                .isPresent();
    }

    private static Optional<ForeignKey> inSource(ForeignKey key, Map<TableName, TableName> sources) {
        TableName table = sources.get(key.table());
        TableName parent = sources.get(key.parent());
        return table == null || parent == null
                ? Optional.empty()
                : Optional.of(new ForeignKey("", table, key.columns(), parent, key.parentColumns()));
    }
}
