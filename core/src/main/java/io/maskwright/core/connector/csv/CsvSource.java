package io.maskwright.core.connector.csv;

import static java.util.stream.Collectors.toMap;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.Sample;
import io.maskwright.core.connector.Snapshot;
import io.maskwright.core.connector.Source;
import io.maskwright.core.connector.Structure;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.rows.Batcher;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.TableSize;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

final class CsvSource extends CsvFolder implements Source {
    private static final int GZIP_RATIO = 5;

    CsvSource(Access access) {
        super(access);
        if (!Files.isDirectory(folder)) {
            throw new DatabaseFailure(
                    DatabaseFailure.Kind.OTHER,
                    "The " + access.role() + " " + folder + " is not a folder or a file. Check the path.");
        }
    }

    /** Reading the catalog has opened every file already. */
    @Override
    public List<Finding> checkReadable(List<Table> tables) {
        return tables.stream()
                .filter(CsvSource::titleIsHidden)
                .map(table -> Finding.warning(
                        "Title",
                        "The title above the header of " + table.name()
                                + " may name someone, so a copy has x in place of its names and numbers."))
                .toList();
    }

    private static boolean titleIsHidden(Table table) {
        Title title = new Title(Stream.concat(Stream.of(table.name().name()), table.columnNames().stream()));
        return Layout.of(table).filter(layout -> !title.plain(layout.head())).isPresent();
    }

    @Override
    public Map<TableName, TableSize> measure(List<Table> tables) {
        return tables.stream().filter(table -> table.obstacle() == null).collect(toMap(Table::name, table -> {
            CsvFile file = new CsvFile(folder, table);
            long bytes = file.size() * (file.layout().gzipped() ? GZIP_RATIO : 1);
            RowBatch first = file.first(table.columns(), 200).rows();
            long text = file.layout()
                    .lines()
                    .print(first, table.columns().size(), true)
                    .length();
            // The parts and the finished file lie side by side for a moment.
            return new TableSize(first.rows() < 200 ? first.rows() : bytes * first.rows() / text, bytes, 2 * bytes);
        }));
    }

    @Override
    public Sample sample(Table table, List<Column> columns, int rows) {
        return new CsvFile(folder, table).first(columns, rows);
    }

    /** A file is created when it is written. */
    @Override
    public Structure structure(Structure.Request request) {
        return Structure.NONE;
    }

    @Override
    public Snapshot snapshot(List<TableCopy> copies) {
        Snapshot snapshot = new CsvSnapshot(folder, copies, access.cancellation());
        Catalog now = catalog();
        copies.forEach(copy -> copy.requireSameColumns(now));
        return snapshot;
    }

    @Override
    public void close() {
        // No file stays open.
    }

    @Override
    public long count(Table table) {
        AtomicLong rows = new AtomicLong();
        Batcher batcher = new Batcher(BUFFER_BYTES, batch -> {
            access.cancellation().check();
            rows.addAndGet(batch.rows());
        });
        new CsvFile(folder, table).read(CsvFile.Stretch.ALL, List.of(), batcher::next);
        batcher.flush();
        return rows.get();
    }
}
