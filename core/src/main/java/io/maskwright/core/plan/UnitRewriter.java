package io.maskwright.core.plan;

import io.maskwright.core.connector.Connectors;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.rows.BatchMasker;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.rows.RowFormat;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Turns one unit's source rows into the rows that the target takes. It needs no connection. */
public final class UnitRewriter {
    /** Masking needs several copies of a value, so the threads of a process take turns with batches of this size. */
    public static final int LARGE_BYTES = 4 << 20;

    private static final Object LARGE_BATCH_TURN = new Object();

    private final BatchMasker masker;
    private final UnaryOperator<RowBatch> converter;

    /** The place says which part of the table the rows are, for naming a row by position. */
    public UnitRewriter(TablePlan table, MaskingKey key, String place) {
        RowFormat format = Connectors.format(table.copy().format());
        masker = table.masker(format, key, place);
        converter = table.converter(format, place);
    }

    /** What masking the table derives from the key. */
    public static void deriveKeys(TablePlan table, MaskingKey key) {
        table.masker(Connectors.format(table.copy().format()), key, "");
    }

    public void rewrite(RowBatch batch, Consumer<RowBatch> sink) {
        inTurn(batch, rows -> sink.accept(converter.apply(masker.mask(rows))));
    }

    /** Does the work at once, unless the batch is large and another thread is at work on such a one. */
    public static void inTurn(RowBatch batch, Consumer<RowBatch> work) {
        if (batch.size() < LARGE_BYTES) {
            work.accept(batch);
        } else {
            synchronized (LARGE_BATCH_TURN) {
                work.accept(batch);
            }
        }
    }

    /** See {@link BatchMasker#nonConformant}. */
    public Map<String, Long> nonConformant() {
        return masker.nonConformant();
    }

    /** See {@link BatchMasker#changed}. */
    public Map<String, Boolean> changed() {
        return masker.changed();
    }
}
