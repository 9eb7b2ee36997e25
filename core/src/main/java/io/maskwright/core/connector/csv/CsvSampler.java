package io.maskwright.core.connector.csv;

import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.Sample;
import io.maskwright.core.connector.Sampler;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;

/** Samples a file at places spread over it. A gzipped one can be read only from its start, and is sampled at intervals there. */
record CsvSampler(Path folder) implements Sampler {
    private static final int PLACES = 20;
    private static final long READ_WHOLE_BYTES = 4 << 20;

    @Override
    public Sample spread(Table table, List<Column> columns, int rows) {
        return pick(table, columns, rows, rows, row -> true);
    }

    @Override
    public Sample filled(Table table, List<Column> columns, int rows) {
        return pick(
                table,
                columns,
                rows,
                SCAN_ROWS / 2,
                row -> row.size() > RowBatch.ROW_HEADER + columns.size() * RowBatch.FIELD_HEADER);
    }

    @Override
    public int countHeld(Table table, Column column, boolean indexed, List<String> values) {
        Set<String> missing = new HashSet<>(values);
        new CsvFile(folder, table)
                .first(List.of(column), SCAN_ROWS)
                .display()
                .forEach(row -> missing.remove(row.get(0)));
        return values.size() - missing.size();
    }

    private Sample pick(Table table, List<Column> columns, int rows, int lookedAt, Predicate<RowBatch> wanted) {
        CsvFile file = new CsvFile(folder, table);
        List<RowBatch> seen = new ArrayList<>();
        if (file.size() <= READ_WHOLE_BYTES || !file.layout().seekable()) {
            gather(file, CsvFile.Stretch.ALL, columns, SCAN_ROWS, seen);
        } else {
            gather(file, CsvFile.Stretch.ALL, columns, lookedAt / PLACES, seen);
            for (int place = 1; place < PLACES; place++) {
                int before = seen.size();
                try {
                    gather(
                            file,
                            new CsvFile.Stretch(nextLine(file, file.size() / PLACES * place), Long.MAX_VALUE, 0),
                            columns,
                            lookedAt / PLACES,
                            seen);
                } catch (DatabaseFailure landedInsideACell) {
                    seen.subList(before, seen.size()).clear();
                }
            }
        }
        List<RowBatch> found = seen.stream().filter(wanted).toList();
        RowBatch sample = new RowBatch(4096);
        for (int pick = 0; pick < Math.min(rows, found.size()) && sample.size() <= Sample.MAX_BYTES; pick++) {
            RowBatch row = found.get((int) ((long) pick * Math.max(rows, found.size()) / rows));
            sample.put(row.bytes(), 0, row.size());
            sample.countRows(1);
        }
        return new Sample(CsvFormat.INSTANCE, columns, sample);
    }

    private static void gather(
            CsvFile file, CsvFile.Stretch stretch, List<Column> columns, int rows, List<RowBatch> seen) {
        int limit = seen.size() + rows;
        AtomicLong bytes = new AtomicLong();
        file.read(stretch, columns, () -> {
            if (seen.size() >= limit
                    || bytes.addAndGet(
                                    seen.isEmpty()
                                            ? 0
                                            : seen.get(seen.size() - 1).size())
                            > 2 * READ_WHOLE_BYTES * rows / SCAN_ROWS + (1 << 20)) {
                return null;
            }
            seen.add(new RowBatch(64));
            return seen.get(seen.size() - 1);
        });
    }

    private static long nextLine(CsvFile file, long from) {
        return CsvFolder.io(file.path(), () -> {
            try (RandomAccessFile in = new RandomAccessFile(file.path().toFile(), "r")) {
                in.seek(from);
                in.readLine();
                return in.getFilePointer();
            }
        });
    }
}
