package io.maskwright.core.review;

import static java.util.Objects.requireNonNull;

import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.inventory.Inventory;
import io.maskwright.core.inventory.InventoryRow;
import io.maskwright.core.job.DiscoverySettings;
import io.maskwright.core.job.Job;
import io.maskwright.core.masking.Groups;
import io.maskwright.core.plan.Preview;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.problem.UsageException;
import io.maskwright.core.rows.BadValue;
import io.maskwright.core.schema.ColumnName;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A few values of one column, before and after its mask. It holds source values: show it on request, and store none.
 *
 * @param fault why the mask cannot be applied, with the fix; the cells then hold the source's values alone
 */
public record ColumnSample(
        List<Preview.Cell> cells, @Nullable String fault) {
    private static final int ROWS_READ = 200;
    private static final int VALUES_SHOWN = 5;

    /** Reads the column's first distinct values, and masks them as a run of the job would. */
    public static ColumnSample read(Maskwright maskwright, Job job, ColumnName column) {
        List<ColumnName> group = new ArrayList<>(Inventory.of(job).joinedTo(column));
        group.add(column);
        group.addAll(readBy(Inventory.of(job), column));
        try {
            return new ColumnSample(cells(maskwright, narrowed(job, group), column), null);
        } catch (BadValue | Refusal unmaskable) {
            Job unmasked = narrowed(job, List.of(column));
            unmasked = unmasked.withDataInfo(unmasked.dataInfo().stream()
                    .map(entry -> entry.withLines(List.of()))
                    .toList());
            return new ColumnSample(cells(maskwright, unmasked, column), unmaskable.getMessage());
        }
    }

    @Override
    public String toString() {
        return cells.size() + " sample values";
    }

    /** The masked columns of its row, if what the column's algorithm writes depends on them. */
    private static List<ColumnName> readBy(Inventory inventory, ColumnName column) {
        List<InventoryRow> masked = inventory.rows().stream()
                .filter(row -> row.column().table().equals(column.table()) && row.mask() != null)
                .toList();
        boolean reads = masked.stream()
                .anyMatch(row -> row.column().equals(column) && Groups.dependsOnRow(requireNonNull(row.mask())));
        return reads ? masked.stream().map(InventoryRow::column).toList() : List.of();
    }

    /** Leaves out all else, so that a fault in another column or table does not keep this one from being seen. */
    private static Job narrowed(Job job, List<ColumnName> columns) {
        List<String> tables =
                columns.stream().map(column -> column.table().name()).toList();
        return job.withDataInfo(job.dataInfo().stream()
                        .filter(entry -> tables.contains(entry.source().tableName()))
                        .map(entry -> entry.retaining(
                                line -> columns.contains(new ColumnName(TableNames.of(entry), line.fieldName()))))
                        .toList())
                .withDiscovery(
                        new DiscoverySettings(job.discovery().schemas(), tables, List.of(), List.of(), false, null));
    }

    private static List<Preview.Cell> cells(Maskwright maskwright, Job job, ColumnName column) {
        return maskwright.preview(job.withSubset(List.of()), column.table().toString(), ROWS_READ).tables().stream()
                .flatMap(table -> table.columns().stream())
                .filter(shown -> shown.name().equals(column.column()))
                .findFirst()
                .orElseThrow(() -> new UsageException("The source has no values to show for " + column
                        + ". If it has changed, update the inventory."))
                .cells()
                .stream()
                .filter(cell -> cell.before() != null && !cell.before().isEmpty())
                .distinct()
                .limit(VALUES_SHOWN)
                .toList();
    }
}
