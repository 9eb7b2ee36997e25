package io.maskwright.core.plan;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.job.Job;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks that no column is copied in clear without someone having decided so. */
final class Decisions {
    static final String CHECK = "Decisions";

    private final Job job;
    private final Catalog source;
    private final MaskRules rules;
    private final Findings findings;
    private final Map<TableName, Set<String>> kept = new HashMap<>();
    private final Set<ColumnName> copiedUndecided = new LinkedHashSet<>();

    Decisions(Job job, List<Selection.Pass> passes, Catalog source, MaskRules rules, Findings findings) {
        this.job = job;
        this.source = source;
        this.rules = rules;
        this.findings = findings;
        passes.forEach(pass -> kept.computeIfAbsent(pass.source().name(), unused -> new HashSet<>())
                .addAll(pass.kept()));
    }

    void check(Selection.Pass pass, TablePlan plan) {
        Table table = pass.source();
        pass.kept().forEach(column -> Selection.has(table, column, findings));
        plan.masks().stream()
                .filter(rule -> pass.kept().contains(rule.column()))
                .forEach(rule -> findings.fail(
                        CHECK,
                        new ColumnName(table.name(), rule.column()) + " is listed under \"kept\", but "
                                + (rule.follows() == null
                                        ? "it has a mask too"
                                        : "it must share the mask of " + rule.follows())
                                + ". Remove it from \"kept\"."));
        if (plan.leftEmpty()) {
            return;
        }
        List<Column> undecided = plan.copy().columns().stream()
                .filter(column -> column.role() != Column.Role.ROW_ID
                        && !plan.copy().masked().contains(column.name()))
                .filter(column -> !plan.copy().rebuilt().contains(column.name()) && !isKept(table, column.name()))
                .toList();
        undecided.stream()
                .filter(column -> mayHoldMaskedWords(plan, column))
                .forEach(column -> findings.fail(
                        CHECK,
                        new ColumnName(table.name(), column.name())
                                + " is a full-text index that may hold the words of masked columns, and the schema does not say"
                                + " how to rebuild it. Mask it (Null will do), or list it under \"kept\"."));
        undecided.forEach(column -> copiedUndecided.add(new ColumnName(table.name(), column.name())));
        if (job.unlistedColumns() != Job.UnlistedColumns.COPY && !undecided.isEmpty()) {
            findings.fail(
                    CHECK,
                    "The job does not say what to do with these columns of " + table.name() + ": "
                            + undecided.stream().map(Column::name).collect(joining(", "))
                            + ". Mask each or list it under \"kept\", or set \"unlisted_columns\": \"copy\".");
        }
    }

    /** The columns that would be copied in clear although the job does not mention them. */
    Set<ColumnName> undecided() {
        return copiedUndecided;
    }

    private boolean isKept(Table table, String column) {
        return kept.getOrDefault(table.name(), Set.of()).contains(column)
                || table.inherits().stream()
                        .flatMap(parent -> source.table(parent).stream())
                        .anyMatch(parent -> isKept(parent, column));
    }

    private boolean mayHoldMaskedWords(TablePlan plan, Column column) {
        return plan.copy().source().fedBy().stream()
                .flatMap(feeder -> source.table(feeder).stream())
                .anyMatch(feeder -> feeder.columnNames().stream().noneMatch(column.name()::equalsIgnoreCase)
                        && feeder.columnNames().stream()
                                .anyMatch(name -> rules.masks(new ColumnName(feeder.name(), name))));
    }
}
