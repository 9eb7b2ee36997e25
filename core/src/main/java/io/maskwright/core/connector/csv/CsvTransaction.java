package io.maskwright.core.connector.csv;

import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.Records;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.rows.Batcher;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.TableName;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;

/** Writes parts at once, and everything about them to the ledger at its commit. Until then a part is a file that nobody knows. */
final class CsvTransaction implements Transaction {
    private final Parts parts;
    private final List<Consumer<Transaction>> pending = new ArrayList<>();

    CsvTransaction(Parts parts) {
        this.parts = parts;
    }

    @Override
    public List<String> execute(List<String> statements) {
        if (!statements.isEmpty()) {
            throw new DatabaseFailure(
                    DatabaseFailure.Kind.OTHER, "A folder of CSV files cannot run SQL. Remove it from the job.");
        }
        return List.of();
    }

    @Override
    public Loader load(TableCopy copy, TableName into, int unit) {
        Path file = parts.folder()
                .resolve(UUID.randomUUID() + ".part" + (Layout.of(copy).gzipped() ? ".gz" : ""));
        return new PartWriter(
                copy,
                file,
                rows -> pending.add(ledger -> Parts.record(ledger, into, new Parts.Part(unit, rows, file))));
    }

    /** The table's old file stays until its new one is whole. */
    @Override
    public void empty(TableName table) {
        pending.add(ledger -> Parts.forget(ledger, table));
    }

    @Override
    public void drop(TableName table) {
        empty(table);
    }

    @Override
    public long count(TableName table) {
        return parts.of(table).stream().mapToLong(Parts.Part::rows).sum();
    }

    @Override
    public void settle(TableCopy copy) {
        // A file has no statistics.
    }

    @Override
    public void readLoaded(TableCopy copy, List<Column> columns, Consumer<RowBatch> sink) {
        Layout own = Layout.of(copy);
        // A part starts with a line end, which stands in for the head.
        Layout layout = new Layout(own.extension(), own.charset(), own.separator(), own.lineEnd(), 1, "", "");
        List<String> header = Layout.header(copy);
        Batcher batcher = new Batcher(copy.batchBytes(), sink);
        parts.of(copy.target().name())
                .forEach(part ->
                        new CsvFile(part.file(), layout, header).read(CsvFile.Stretch.ALL, columns, batcher::next));
        batcher.flush();
    }

    @Override
    public Records records(TableName store, String scope) {
        return new Records() {
            @Override
            public void createIfMissing() {
                later(Records::createIfMissing);
            }

            /** As they will be after the commit. */
            @Override
            public List<Entry> all() {
                return parts.inTurn(ledger -> {
                    pending.forEach(step -> step.accept(ledger));
                    return ledger.records(store, scope).all();
                });
            }

            @Override
            public void insert(Entry entry) {
                later(records -> records.insert(entry));
            }

            @Override
            public void delete(String kind, String item) {
                later(records -> records.delete(kind, item));
            }

            @Override
            public void deleteStartingWith(String kind, String prefix) {
                later(records -> records.deleteStartingWith(kind, prefix));
            }

            @Override
            public void drop() {
                later(Records::drop);
                pending.add(ledger -> Parts.list(ledger).drop());
            }

            private void later(Consumer<Records> change) {
                pending.add(ledger -> change.accept(ledger.records(store, scope)));
            }
        };
    }

    @Override
    public void commit() {
        parts.inTurn(ledger -> {
            pending.forEach(step -> step.accept(ledger));
            ledger.commit();
            return true;
        });
        pending.clear();
    }

    @Override
    public void commitDurably() {
        commit();
    }

    @Override
    public void close() {
        pending.clear();
    }
}
