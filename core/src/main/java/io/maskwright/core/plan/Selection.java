package io.maskwright.core.plan;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.job.Job;
import io.maskwright.core.job.TableEntry;
import io.maskwright.core.job.TableEntry.Rows;
import io.maskwright.core.problem.Advice;
import io.maskwright.core.problem.NearMatch;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tables that a job covers: its entries merged by target, with the tables that inherit from them and the unlisted ones. */
final class Selection {
    static final String CHECK = "Tables and columns";

    /** One pass from a source table to a target table. An unlisted table has no entries. */
    record Pass(Table source, TableName target, Rows rows, List<TableEntry> entries) {
        <T> Optional<T> setting(Function<TableEntry, @Nullable T> field) {
            return entries.stream().map(field).filter(Objects::nonNull).findFirst();
        }

        List<TableEntry.Kept> kept() {
            return entries.stream().flatMap(entry -> entry.kept().stream()).toList();
        }
    }

    private final Job job;
    private final Catalog source;
    private final Catalog target;
    private final Findings findings;
    private final Predicate<TableName> inScope;
    private final Map<TableName, Pass> byTarget = new LinkedHashMap<>();

    Selection(Job job, Catalog source, Catalog target, boolean sameDatabase, Findings findings) {
        this.job = job;
        this.source = source;
        this.target = target;
        this.findings = findings;
        this.inScope = job.discovery().scope();
        job.dataInfo().stream().map(TableEntry::settled).forEach(this::add);
        addHeirs();
        addUnlisted(sameDatabase);
    }

    /** In the order listed, without the skipped ones. */
    List<Pass> passes() {
        return byTarget.values().stream()
                .filter(pass -> pass.rows() != Rows.SKIP)
                .toList();
    }

    List<TableName> skipped() {
        return byTarget.values().stream()
                .filter(pass -> pass.rows() == Rows.SKIP)
                .map(Pass::target)
                .toList();
    }

    /** Finds a table, or reports why it cannot. */
    static Optional<Table> find(Catalog catalog, TableName name, Findings findings) {
        Optional<Table> table = catalog.table(name);
        if (table.isEmpty()) {
            String other = catalog.others().get(name);
            String hint = NearMatch.hint(
                    name.name(),
                    catalog.tables().keySet().stream()
                            .filter(known -> known.schema().equals(name.schema()))
                            .map(TableName::name)
                            .toList());
            String elsewhere = catalog.tables().keySet().stream()
                    .filter(known -> known.name().equalsIgnoreCase(name.name()))
                    .findFirst()
                    .map(known -> " Did you mean " + known + "? Names are case-sensitive.")
                    .orElse(" Correct its name, or remove it from the job.");
            findings.fail(
                    CHECK,
                    other != null
                            ? "In the source, " + name + " is " + other + "."
                            : "The source has no table " + name + "." + (hint.isEmpty() ? elsewhere : hint));
        }
        return table;
    }

    /** Whether the table has the column; reports it if not. */
    static boolean has(Table table, String column, Findings findings) {
        boolean found = table.column(column)
                .filter(own -> own.role() != Column.Role.ROW_ID)
                .isPresent();
        if (!found) {
            String hint = NearMatch.hint(
                    column,
                    table.columns().stream()
                            .filter(own -> own.role() != Column.Role.ROW_ID)
                            .map(Column::name)
                            .toList());
            findings.fail(
                    CHECK,
                    "The source table " + table.name() + " has no column \"" + column + "\"."
                            + (hint.isEmpty() ? " Correct its name, or remove it from the job." : hint));
        }
        return found;
    }

    private void add(TableEntry entry) {
        TableName name = source.name(entry.source().schemaName(), entry.source().tableName());
        TableName usual = target.counterpart(name, source);
        TableName targetName = target.name(
                requireNonNullElse(entry.target().schemaName(), usual.schema()),
                requireNonNullElse(entry.target().tableName(), usual.name()));
        if (entry.rows() == Rows.SKIP
                && source.table(name).isEmpty()
                && (target.table(targetName).isPresent() || source.others().containsKey(name))) {
            // A table that only the target has can be declared harmless in this way.
            byTarget.putIfAbsent(
                    targetName,
                    new Pass(
                            new Table(name, List.of(), List.of(), List.of(), false, List.of(), List.of(), null),
                            targetName,
                            Rows.SKIP,
                            List.of(entry)));
            return;
        }
        find(source, name, findings)
                .ifPresent(table -> byTarget.merge(
                        targetName, new Pass(table, targetName, entry.rows(), List.of(entry)), this::merge));
    }

    private Pass merge(Pass first, Pass second) {
        if (!first.source().name().equals(second.source().name())) {
            findings.fail(
                    CHECK,
                    "Both " + first.source().name() + " and " + second.source().name() + " would be copied into "
                            + first.target() + ". Give each its own target table.");
            return first;
        }
        if (first.rows() != second.rows()) {
            findings.fail(
                    CHECK, "The entries for " + first.target() + " disagree about \"rows\". Give them the same value.");
        }
        return new Pass(
                first.source(),
                first.target(),
                first.rows(),
                Stream.concat(first.entries().stream(), second.entries().stream())
                        .toList());
    }

    /** Rows read through a parent include those of its heirs, so listing the parent lists them. */
    private void addHeirs() {
        Set<TableName> listed = sources();
        Map<TableName, List<Table>> heirs = new HashMap<>();
        source.tables()
                .values()
                .forEach(table -> table.inherits()
                        .forEach(parent -> heirs.computeIfAbsent(parent, unused -> new ArrayList<>())
                                .add(table)));
        Deque<Pass> parents = new ArrayDeque<>(byTarget.values());
        while (!parents.isEmpty()) {
            Pass parent = parents.remove();
            for (Table heir : heirs.getOrDefault(parent.source().name(), List.of())) {
                if (inScope.test(heir.name()) && listed.add(heir.name())) {
                    TableName name =
                            heir.name().schema().equals(parent.source().name().schema())
                                            && !target.defaultSchema().isEmpty()
                                    ? new TableName(
                                            parent.target().schema(),
                                            heir.name().name())
                                    : target.counterpart(heir.name(), source);
                    parents.add(byTarget.merge(name, new Pass(heir, name, parent.rows(), List.of()), this::merge));
                }
            }
        }
    }

    private void addUnlisted(boolean sameDatabase) {
        Set<TableName> listed = sources();
        List<Table> unlisted = source.tables().values().stream()
                .filter(table -> inScope.test(table.name()))
                .filter(table ->
                        !listed.contains(table.name()) && !(sameDatabase && byTarget.containsKey(table.name())))
                .toList();
        if (job.unlistedTables() == Job.UnlistedTables.COPY) {
            for (Table table : unlisted) {
                TableName name = target.counterpart(table.name(), source);
                byTarget.merge(name, new Pass(table, name, Rows.ALL, List.of()), this::merge);
            }
        } else if (job.unlistedTables() == Job.UnlistedTables.REFUSE && !unlisted.isEmpty()) {
            findings.fail(
                    Decisions.CHECK,
                    "The job does not say what to do with "
                            + Findings.names(unlisted.stream().map(Table::name).toList())
                            + ". " + Advice.ADD_TABLES + ".");
        } else if (!unlisted.isEmpty()) {
            findings.warn(
                    CHECK,
                    "Left out, since the job does not list them: "
                            + Findings.names(unlisted.stream().map(Table::name).toList()) + ".");
        }
    }

    private Set<TableName> sources() {
        return byTarget.values().stream()
                .map(pass -> pass.source().name())
                .collect(Collectors.toCollection(HashSet::new));
    }
}
