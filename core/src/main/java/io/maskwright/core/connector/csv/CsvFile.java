package io.maskwright.core.connector.csv;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.maskwright.core.connector.Sample;
import io.maskwright.core.connector.Split;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads the rows of one table's file, or of a stretch of it. */
final class CsvFile {
    /** Bytes from the start of a record up to the start of another, and the lines before them. */
    record Stretch(long start, long end, long linesBefore) {
        static final Stretch ALL = new Stretch(0, Long.MAX_VALUE, 0);

        /** A split is the file's stamp and a stretch, with spaces between. */
        static Stretch of(Split split) {
            if (split.equals(Split.WHOLE)) {
                return ALL;
            }
            String[] words = split.condition().split(" ", -1);
            return new Stretch(Long.parseLong(words[1]), Long.parseLong(words[2]), Long.parseLong(words[3]));
        }

        Split asSplit(String stamp) {
            return new Split(stamp + " " + start + " " + end + " " + linesBefore);
        }
    }

    /** Which lines without any text are rows of NULLs. */
    enum NullRows {
        NONE,
        SEPARATORS,
        /** In a file of one column, where no separator shows them. */
        EMPTY_LINES_TOO;

        /** Between two files, empty lines travel in the layout. */
        static NullRows of(TableCopy copy) {
            return copy.columnNames().contains(Layout.COLUMN) ? SEPARATORS : EMPTY_LINES_TOO;
        }
    }

    private final Path path;
    private final Layout layout;
    private final List<String> header;

    CsvFile(Path folder, Table table) {
        this(Layout.of(table).orElseThrow(), folder, table);
    }

    private CsvFile(Layout layout, Path folder, Table table) {
        this(
                layout.fileIn(folder, table.name()),
                layout,
                table.columnNames().subList(1, table.columns().size()));
    }

    CsvFile(Path path, Layout layout, List<String> header) {
        this.path = path;
        this.layout = layout;
        this.header = header;
    }

    Path path() {
        return path;
    }

    Layout layout() {
        return layout;
    }

    long size() {
        return CsvFolder.io(path, () -> Files.size(path));
    }

    /** Changes whenever the file does. */
    String stamp() {
        return size() + "/"
                + CsvFolder.io(path, () -> Files.getLastModifiedTime(path).to(TimeUnit.NANOSECONDS));
    }

    /** Reads each row into the batch that it is handed, until it is handed none. */
    void read(Stretch stretch, List<Column> columns, Supplier<@Nullable RowBatch> batches) {
        boolean forFile = columns.stream().anyMatch(column -> !header.contains(column.name()));
        read(stretch, columns, forFile ? NullRows.SEPARATORS : NullRows.NONE, batches);
    }

    void read(Stretch stretch, List<Column> columns, NullRows nullRows, Supplier<@Nullable RowBatch> batches) {
        int[] cells = columns.stream()
                .mapToInt(column -> header.indexOf(column.name()))
                .toArray();
        boolean blankRows = nullRows != NullRows.NONE;
        boolean linesAreRows = nullRows == NullRows.EMPTY_LINES_TOO && header.size() == 1;
        CsvFolder.io(path, () -> {
            try (CsvRecords records = new CsvRecords(
                    path,
                    open(stretch),
                    Charset.forName(layout.charset()),
                    layout.separator(),
                    stretch.linesBefore())) {
                int skipped = stretch.start() == 0 ? 0 : layout.headLines();
                int emptyLines = 0;
                for (Cells record = records.next(); record != null; record = records.next()) {
                    if (skipped < layout.headLines()) {
                        skipped++;
                    } else if (isNoRow(record, blankRows)) {
                        emptyLines++;
                    } else if (record.count() != header.size()) {
                        throw records.fault(
                                record.line(),
                                "the row has " + record.count() + " cells, but the header has " + header.size()
                                        + ". Quote any cell that holds the separator, or correct the row");
                    } else {
                        addNulls(linesAreRows ? emptyLines : 0, cells.length, batches);
                        RowBatch batch = batches.get();
                        if (batch == null) {
                            return true;
                        }
                        addRow(record, cells, emptyLines, batch);
                        emptyLines = 0;
                    }
                }
                // What follows the last line end is no line.
                addNulls(linesAreRows ? emptyLines - 1 : 0, cells.length, batches);
            }
            return true;
        });
    }

    Sample first(List<Column> columns, int rows) {
        RowBatch batch = new RowBatch(4096);
        read(Stretch.ALL, columns, () -> batch.rows() >= rows || batch.size() > Sample.MAX_BYTES ? null : batch);
        return new Sample(CsvFormat.INSTANCE, columns, batch);
    }

    private static void addNulls(int rows, int fields, Supplier<@Nullable RowBatch> batches) {
        for (int row = 0; row < rows; row++) {
            RowBatch batch = batches.get();
            if (batch != null) {
                batch.beginRow(fields);
                for (int field = 0; field < fields; field++) {
                    batch.addNull();
                }
            }
        }
    }

    private boolean isNoRow(Cells record, boolean blankRows) {
        boolean keptIfBlank = blankRows && record.count() == header.size();
        return record.emptyLine() || (!keptIfBlank && record.blank() && !record.quoted(0));
    }

    private static void addRow(Cells record, int[] cells, int emptyLines, RowBatch batch) {
        batch.beginRow(cells.length);
        for (int field = 0; field < cells.length; field++) {
            int first = cells[field];
            if (first >= 0) {
                // Cells that follow one another are copied at once.
                while (field + 1 < cells.length && cells[field + 1] == cells[field] + 1) {
                    field++;
                }
                record.addTo(batch, first, cells[field] + 1);
            } else if (emptyLines == 0) {
                batch.addNull();
            } else {
                byte[] count = String.valueOf(emptyLines).getBytes(US_ASCII);
                CsvFormat.add(batch, CsvFormat.BARE, count, 0, count.length);
            }
        }
    }

    private InputStream open(Stretch stretch) throws IOException {
        InputStream in = new BufferedInputStream(CsvFolder.open(path), CsvFolder.BUFFER_BYTES);
        // The parser would take a byte order mark for the start of a bare cell.
        long start = stretch.start() == 0 && layout.head().startsWith("\uFEFF")
                ? "\uFEFF".getBytes(layout.charset()).length
                : stretch.start();
        in.skipNBytes(start);
        return new FilterInputStream(in) {
            private long left = stretch.end() - start;

            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int read = left == 0 ? -1 : in.read(buffer, offset, (int) Math.min(length, left));
                left -= Math.max(0, read);
                return read;
            }
        };
    }
}
