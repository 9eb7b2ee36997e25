package io.maskwright.core.plan;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.MaskingLimits;
import io.maskwright.core.job.TableEntry;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Trait;
import io.maskwright.core.rows.ColumnMask;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.rows.RowFormat;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.TableSize;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Resolves a job against two catalogs. It needs no connection, so a preview can use it with the source alone. */
final class Blueprint {
    private static final int DEFAULT_BATCH_BYTES = 256 * 1024;

    private final Kinds kinds;
    private final boolean inPlace;
    private final MaskingLimits limits;
    private final int lanes;
    private final Catalog target;
    private final Findings findings;
    private final Selection selection;
    private final MaskRules rules;
    private final Decisions decisions;
    private final List<TablePlan> tables = new ArrayList<>();
    private final Map<TableName, Integer> requestedSplits = new HashMap<>();

    Blueprint(
            Job job,
            Kinds kinds,
            Catalog source,
            Catalog target,
            boolean sameDatabase,
            List<ForeignKey> setAside,
            Findings findings) {
        this.kinds = kinds;
        this.inPlace = job.inPlace();
        this.limits = job.maskingLimits();
        this.lanes = Access.mostLanes(job);
        this.target = target;
        this.findings = findings;
        this.selection = new Selection(job, source, target, sameDatabase, findings);
        List<Selection.Pass> passes = selection.passes();
        this.rules = new MaskRules(job, passes, source, target, setAside, findings);
        this.decisions = new Decisions(job, passes, source, rules, findings);
        ColumnChecks checks = new ColumnChecks(kinds, findings);
        Map<TableName, TableName> renames = new HashMap<>();
        passes.forEach(pass -> renames.put(pass.source().name(), pass.target()));
        for (Selection.Pass pass : passes) {
            TablePlan plan = plan(pass, renames);
            decisions.check(pass, plan);
            checks.check(plan);
            new OptionChecks(plan, rules::joined, findings).check();
            tables.add(plan);
            pass.setting(entry -> entry.source().unloadSplit())
                    .ifPresent(count -> requestedSplits.put(plan.target(), count));
        }
    }

    List<TablePlan> tables() {
        return tables;
    }

    List<TableName> skipped() {
        return selection.skipped();
    }

    Set<ColumnName> undecidedColumns() {
        return decisions.undecided();
    }

    Set<ColumnName> unsuspectedColumns() {
        return decisions.unsuspected();
    }

    Set<ColumnName> maskedColumns() {
        return rules.columns();
    }

    Optional<Integer> requestedSplits(TablePlan table) {
        return Optional.ofNullable(requestedSplits.get(table.target()));
    }

    private TablePlan plan(Selection.Pass pass, Map<TableName, TableName> renames) {
        Table source = pass.source();
        if (target.others().containsKey(pass.target())) {
            findings.fail(
                    Selection.CHECK,
                    "In the target, " + pass.target() + " is " + target.others().get(pass.target()) + ".");
        }
        Table targetTable = target.table(pass.target())
                .filter(existing -> !kinds.target().rewritesTables())
                .orElseGet(() -> kinds.differ()
                        ? Crossing.tableFor(source, pass.target(), renames, kinds.target())
                        : source.renamed(pass.target(), renames));
        List<Column> columns = kinds.differ()
                ? Crossing.columns(source)
                : source.columns().stream()
                        .filter(column -> column.role() != Column.Role.GENERATED)
                        .toList();
        List<ColumnMask> masks = source.columns().stream()
                .filter(column -> column.role() != Column.Role.ROW_ID || columns.contains(column))
                .flatMap(column -> rules.of(source, column).stream())
                .toList();
        List<String> masked = masks.stream().map(ColumnMask::column).toList();
        List<String> rebuilt = columns.stream()
                .filter(column -> column.role() == Column.Role.SEARCH_INDEX && !masked.contains(column.name()))
                .filter(column -> !Collections.disjoint(column.inputs(), masked))
                .map(Column::name)
                .toList();
        List<Column> decoded = masks.stream()
                .filter(rule -> !Algorithms.of(rule.mask()).has(Trait.WRITES_NULL))
                .flatMap(rule ->
                        Stream.concat(Stream.of(rule.column()), Algorithms.of(rule.mask()).reads(rule.mask()).stream()))
                .flatMap(name -> source.column(name).stream())
                .toList();
        RowFormat format = kinds.differ()
                ? kinds.source().portableFormat()
                : kinds.source().chooseFormat(columns, targetTable, decoded);
        TableCopy copy = new TableCopy(
                source,
                targetTable,
                columns,
                masked,
                rebuilt,
                format.id(),
                (kinds.differ() ? kinds.target().portableFormat() : format).id(),
                limits.batchBytes(
                        pass.setting(entry -> entry.target().streamSize()).orElse(DEFAULT_BATCH_BYTES),
                        lanes,
                        RowBatch.ROW_HEADER + RowBatch.FIELD_HEADER * columns.size()));
        // In place each unit is read twice and must come in the same order, which a range of a key does not promise.
        String filterKey = pass.setting(entry -> entry.source().filterKey())
                .filter(key -> Selection.has(source, key, findings) && !inPlace)
                .orElse(null);
        return new TablePlan(copy, masks, pass.rows() == TableEntry.Rows.NONE, TableSize.EMPTY, 1, filterKey);
    }
}
