package io.maskwright.core.execution;

import io.maskwright.core.connector.Split;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.plan.TablePlan;
import io.maskwright.core.plan.UnitRewriter;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.rows.FieldDigest;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.store.UnitResult;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/** One range of a table's rows: what is read, masked and committed as a whole. */
record Unit(TablePlan table, int index, int count, Split split) {
    static List<Unit> of(TablePlan table, List<Split> splits) {
        return IntStream.range(0, splits.size())
                .mapToObj(index -> new Unit(table, index, splits.size(), splits.get(index)))
                .toList();
    }

    /** Masks the rows that the reader gives, on another thread than its own. */
    UnitResult mask(MaskingKey key, Function<Consumer<RowBatch>, UnitResult> reader, Consumer<RowBatch> masked) {
        UnitRewriter rewriter = new UnitRewriter(table, key, place());
        try (Handoff masking = new Handoff(batch -> rewriter.rewrite(batch, masked))) {
            UnitResult result = reader.apply(masking);
            masking.drain();
            return result.counting(rewriter.nonConformant(), rewriter.changed());
        }
    }

    /** Writes the supply's masked rows, and tells how many each batch added. The caller commits. */
    UnitResult write(
            Transaction transaction,
            TableName into,
            Function<Consumer<RowBatch>, UnitResult> supply,
            LongConsumer written) {
        try (Transaction.Loader loader = transaction.load(table.copy(), into, index);
                Handoff handoff = new Handoff(batch -> {
                    loader.write(batch);
                    written.accept(batch.rows());
                })) {
            FieldDigest digest =
                    new FieldDigest(table.copy().columnNames(), table.copy().masked());
            UnitResult result = supply.apply(digest.andThen(handoff)).writtenAs(digest.value());
            handoff.drain();
            long taken = loader.finish();
            if (taken != result.rows()) {
                throw new MaskwrightException(table.target() + " took " + taken + " of " + result.rows()
                        + " rows. Look for a trigger or rule that drops rows.");
            }
            return result;
        }
    }

    /** Completes "row 12". */
    String place() {
        return count == 1 ? "" : " of part " + (index + 1) + " of " + count;
    }
}
