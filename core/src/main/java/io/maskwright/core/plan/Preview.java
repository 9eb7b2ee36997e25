package io.maskwright.core.plan;

import static java.util.Objects.requireNonNullElseGet;

import io.maskwright.core.connector.Sample;
import io.maskwright.core.connector.Source;
import io.maskwright.core.connector.Structure;
import io.maskwright.core.job.Job;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.problem.NearMatch;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.problem.UsageException;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.subset.SubsetSnapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A few rows of each table before and after masking. It is the one place that shows source values; store none. */
public record Preview(List<TableRows> tables) {
    /** The source value and the masked one; null for NULL. */
    public record Cell(@Nullable String before, @Nullable String after) {}

    /** The algorithm is null for a column that is copied as it is. */
    public record ColumnCells(String name, @Nullable String algorithm, List<Cell> cells) {}

    public record TableRows(TableName table, int rows, List<ColumnCells> columns) {}

    /**
     * Masks the first rows of the tables that have masks, or of one table. Of a subset, these are the first that it chooses.
     *
     * @param target its column lengths decide some masked values
     */
    public static Preview of(
            Job job,
            Source source,
            Optional<Catalog> target,
            MaskingKey key,
            Function<Plan, SubsetSnapshot> subsets,
            @Nullable String tableName,
            int rows) {
        Findings findings = new Findings();
        Catalog catalog = source.catalog();
        List<TablePlan> all = new Blueprint(
                        job,
                        target.isPresent()
                                ? Kinds.of(job)
                                : new Kinds(
                                        Kinds.of(job).source(), Kinds.of(job).source()),
                        catalog,
                        target.orElse(catalog),
                        false,
                        List.of(),
                        findings)
                .tables();
        // Undecided columns and the target's faults stop a run, but a preview is how they get looked at.
        if (findings.failed(MaskRules.CHECK) || findings.failed(Selection.CHECK)) {
            throw new Refusal(findings.list());
        }
        List<TablePlan> shown = all.stream()
                .filter(table -> tableName == null
                        ? !table.masks().isEmpty() && !table.leftEmpty()
                        : table.source().answersTo(tableName))
                .toList();
        if (tableName != null && shown.isEmpty()) {
            throw new UsageException("The job has no table " + tableName + "."
                    + NearMatch.hint(
                            tableName,
                            all.stream().map(table -> table.source().name()).toList()));
        }
        Map<TableName, Sample> chosen = job.subset().isEmpty()
                ? Map.of()
                : chosen(
                        job,
                        SubsetRules.of(
                                job,
                                catalog,
                                all,
                                target.map(Catalog::foreignKeys).orElse(List.of())),
                        all,
                        shown,
                        subsets,
                        rows);
        return new Preview(shown.stream()
                .map(table -> rows(
                        table,
                        requireNonNullElseGet(
                                chosen.get(table.target()),
                                () -> source.sample(
                                        table.copy().source(), table.copy().columns(), rows)),
                        key))
                .toList());
    }

    /** By target table. A table that the subset does not narrow has no entry. */
    private static Map<TableName, Sample> chosen(
            Job job,
            SubsetRules rules,
            List<TablePlan> all,
            List<TablePlan> shown,
            Function<Plan, SubsetSnapshot> subsets,
            int rows) {
        Findings findings = new Findings();
        Plan plan = new Plan(false, false, all, Structure.NONE, List.of(), rules.plan(findings));
        Optional<Map<TableName, Sample>> samples = new Narrowing(Optional.of(rules), subsets, findings)
                .samples(
                        plan,
                        plan.with(shown).copiesWithRows(),
                        Kinds.of(job).source().portableFormat(),
                        rows);
        findings.refuseIfFailed();
        return samples.orElse(Map.of());
    }

    private static TableRows rows(TablePlan table, Sample sample, MaskingKey key) {
        List<List<@Nullable String>> before = sample.display();
        List<List<@Nullable String>> after =
                sample.format().display(table.masker(sample.format(), key, "").mask(sample.rows()), sample.columns());
        List<ColumnCells> columns = new ArrayList<>();
        for (Column column : sample.columns()) {
            int at = sample.columns().indexOf(column);
            if (column.role() != Column.Role.ROW_ID && !table.copy().rebuilt().contains(column.name())) {
                columns.add(new ColumnCells(
                        column.name(),
                        table.masks().stream()
                                .filter(rule -> rule.column().equals(column.name()))
                                .map(rule -> rule.mask().algorithm())
                                .findFirst()
                                .orElse(null),
                        IntStream.range(0, before.size())
                                .mapToObj(row -> new Cell(
                                        before.get(row).get(at), after.get(row).get(at)))
                                .toList()));
            }
        }
        return new TableRows(table.source(), before.size(), columns);
    }
}
