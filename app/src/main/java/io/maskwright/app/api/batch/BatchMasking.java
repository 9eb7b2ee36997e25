package io.maskwright.app.api.batch;

import static java.util.Objects.requireNonNull;

import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.masking.NonConformantValue;
import io.maskwright.core.masking.RowContext;
import io.maskwright.core.masking.Trait;
import io.maskwright.core.masking.Values;
import io.maskwright.core.problem.UsageException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Masks the columns of one request, in the order in which a job would. */
final class BatchMasking {
    private static final long MOST_REMEMBERED = 16_000_000;

    private final Batch batch;
    private final Assignment assignment;
    private final MaskingKey key;
    private long nonConformant;

    BatchMasking(Batch batch, Assignment assignment, MaskingKey key) {
        this.batch = batch;
        this.assignment = assignment;
        this.key = key;
    }

    /** The JSON of each masked column's cells. */
    Map<Cells, Values> mask() {
        List<Cells> columns = batch.columns().stream()
                .filter(column -> assignment.masks().containsKey(column.name()))
                .sorted(Comparator.comparing(this::searches))
                .toList();
        boolean searched = columns.size() > 1 && columns.stream().anyMatch(this::searches);
        if (searched && (long) columns.size() * batch.rows() > MOST_REMEMBERED) {
            throw new UsageException(
                    "With an algorithm that searches its row, rows times masked columns may not pass 16 million. Send fewer rows at a time.");
        }
        List<RowContext.Masked> known = new ArrayList<>();
        Map<Cells, Values> masked = new HashMap<>();
        for (Cells column : columns) {
            RowContext rows = searched && searches(column)
                    ? new RowContext(Map.of(), List.copyOf(known)).select(batch.rowsOf(column))
                    : RowContext.NONE;
            Values json = mask(column, rows);
            masked.put(column, json);
            if (searched) {
                known.add(new RowContext.Masked(
                        column.name(),
                        maskOf(column),
                        byRow(column, column),
                        byRow(column, Cells.of(column.name(), json))));
            }
        }
        return masked;
    }

    /** How many values were answered with null because they did not conform. */
    long nonConformant() {
        return nonConformant;
    }

    private Values mask(Cells column, RowContext rows) {
        CellMasker masker = new CellMasker(maskOf(column), key, rows, assignment.failOnNonConformant());
        try {
            Values json = masker.mask(column);
            nonConformant += masker.nonConformant();
            return json;
        } catch (NonConformantValue value) {
            throw new UsageException(maskOf(column).algorithm() + " cannot mask the column \"" + column.name()
                    + "\": the value in row " + (batch.rowsOf(column)[value.index()] + 1) + " " + value.getMessage()
                    + ". Correct it, or send \"" + Assignment.FAIL + ": false\" to get null for it.");
        }
    }

    /** One value for each row, which is NULL where the row leaves the column out. */
    private Values byRow(Cells column, Cells content) {
        Values values = new Values(batch.rows(), 0);
        int[] rows = batch.rowsOf(column);
        for (int row = 0, index = 0; row < batch.rows(); row++) {
            String value = null;
            for (; index < rows.length && rows[index] == row; index++) {
                value = content.type(index) == Cells.Type.NULL ? null : content.plain(index);
            }
            values.add(value);
        }
        return values;
    }

    /** Whether it looks in its text for the values of the row's other masked columns. */
    private boolean searches(Cells column) {
        return Algorithms.of(maskOf(column)).has(Trait.SEARCHES_ROW);
    }

    private Mask maskOf(Cells column) {
        return requireNonNull(assignment.masks().get(column.name()));
    }
}
