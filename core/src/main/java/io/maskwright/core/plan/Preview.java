package io.maskwright.core.plan;

import io.maskwright.core.connector.Sample;
import io.maskwright.core.connector.Source;
import io.maskwright.core.job.Job;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.problem.NearMatch;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.problem.UsageException;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
     * Masks the first rows of the tables that have masks, or of one table.
     *
     * @param target its column lengths decide some masked values
     */
    public static Preview of(
            Job job, Source source, Optional<Catalog> target, MaskingKey key, @Nullable String tableName, int rows) {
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
        return new Preview(
                shown.stream().map(table -> rows(table, source, key, rows)).toList());
    }

    private static TableRows rows(TablePlan table, Source source, MaskingKey key, int rows) {
        Sample sample = source.sample(table.copy().source(), table.copy().columns(), rows);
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
