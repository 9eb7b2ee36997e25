package io.maskwright.core.plan;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.job.Decision;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.TableEntry;
import io.maskwright.core.problem.Advice;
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
    private final Set<ColumnName> nothingFound = new HashSet<>();
    private final Set<ColumnName> copiedUnsuspected = new LinkedHashSet<>();
    private final Set<ColumnName> copiedUndecided = new LinkedHashSet<>();

    Decisions(Job job, List<Selection.Pass> passes, Catalog source, MaskRules rules, Findings findings) {
        this.job = job;
        this.source = source;
        this.rules = rules;
        this.findings = findings;
        for (Selection.Pass pass : passes) {
            TableName table = pass.source().name();
            kept.computeIfAbsent(table, unused -> new HashSet<>()).addAll(columns(pass, Decision.KEPT));
            columns(pass, Decision.NOTHING_FOUND).forEach(column -> nothingFound.add(new ColumnName(table, column)));
        }
    }

    void check(Selection.Pass pass, TablePlan plan) {
        Table table = pass.source();
        pass.kept().forEach(line -> Selection.has(table, line.fieldName(), findings));
        // Only a person's decision can contradict a mask: "nothing found" gives way to it.
        List<String> keptHere = columns(pass, Decision.KEPT);
        plan.masks().stream()
                .filter(rule -> keptHere.contains(rule.column()))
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
        List<String> open = columns(pass, Decision.UNDECIDED);
        checkReview(pass, open);
        List<Column> unreviewed = plan.copy().columns().stream()
                .filter(column -> column.role() != Column.Role.ROW_ID
                        && !plan.copy().masked().contains(column.name()))
                .filter(column -> !plan.copy().rebuilt().contains(column.name()) && !isKept(table, column.name()))
                .filter(column -> !open.contains(column.name()))
                .toList();
        List<Column> undecided = unreviewed.stream()
                .filter(column -> !nothingFound.contains(new ColumnName(table.name(), column.name())))
                .toList();
        unreviewed.stream()
                .filter(column -> mayHoldMaskedWords(plan, column))
                .forEach(column -> findings.fail(
                        CHECK,
                        new ColumnName(table.name(), column.name())
                                + " is a full-text index that may hold the words of masked columns, and the schema does not say"
                                + " how to rebuild it. Mask it (Null will do), or decide that it is \"kept\"."));
        unreviewed.stream()
                .filter(column -> column.role() == Column.Role.SEARCH_INDEX || undecided.contains(column))
                .forEach(column -> copiedUndecided.add(new ColumnName(table.name(), column.name())));
        unreviewed.stream()
                .map(column -> new ColumnName(table.name(), column.name()))
                .filter(nothingFound::contains)
                .forEach(copiedUnsuspected::add);
        if (job.unlistedColumns() == Job.UnlistedColumns.REFUSE && !undecided.isEmpty()) {
            findings.fail(
                    CHECK,
                    "The job does not say what to do with these columns of " + table.name() + ": "
                            + undecided.stream().map(Column::name).collect(joining(", "))
                            + ". " + Advice.ADD_COLUMNS + ".");
        }
    }

    /** The columns that would be copied in clear although the job does not mention them, and the full-text indexes that no person has decided to keep. */
    Set<ColumnName> undecided() {
        return copiedUndecided;
    }

    /** The columns that would be copied in clear only because discovery once found nothing in them. */
    Set<ColumnName> unsuspected() {
        return copiedUnsuspected;
    }

    private void checkReview(Selection.Pass pass, List<String> open) {
        TableName table = pass.source().name();
        if (!open.isEmpty()) {
            findings.fail(
                    CHECK,
                    "These columns of " + table + " are undecided: " + String.join(", ", open) + ". " + Advice.DECIDE
                            + ".");
        }
        pass.kept().stream()
                .filter(TableEntry.Kept::lacksReason)
                .forEach(line -> findings.fail(
                        CHECK,
                        new ColumnName(table, line.fieldName())
                                + " is flagged as personal, so keeping it needs a \"reason\". Give one, or mask it."));
    }

    private static List<String> columns(Selection.Pass pass, Decision decision) {
        return pass.entries().stream()
                .flatMap(TableEntry::lines)
                .filter(line -> line.review().decision() == decision)
                .map(TableEntry.Line::fieldName)
                .distinct()
                .toList();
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
