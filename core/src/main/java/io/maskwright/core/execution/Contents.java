package io.maskwright.core.execution;

import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.rows.FieldDigest;
import io.maskwright.core.schema.Column;
import io.maskwright.core.store.UnitResult;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * What a target table holds, as far as a restart must know before it trusts it.
 *
 * @param digest the {@link FieldDigest} of its masked columns
 */
record Contents(long rows, long digest) {
    static Contents of(List<UnitResult> units) {
        return new Contents(
                units.stream().mapToLong(UnitResult::rows).sum(),
                units.stream().mapToLong(UnitResult::written).sum());
    }

    /** Reads the masked columns, if the table has any. */
    static Contents read(Transaction transaction, TableCopy copy) {
        if (copy.masked().isEmpty()) {
            return new Contents(transaction.count(copy.target().name()), 0);
        }
        List<Column> masked = copy.columns().stream()
                .filter(column -> copy.masked().contains(column.name()))
                .toList();
        FieldDigest digest = new FieldDigest(masked.stream().map(Column::name).toList(), copy.masked());
        AtomicLong rows = new AtomicLong();
        transaction.readLoaded(copy, masked, digest.andThen(batch -> rows.addAndGet(batch.rows())));
        return new Contents(rows.get(), digest.value());
    }
}
