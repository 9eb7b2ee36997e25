package io.maskwright.core.connector.csv;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.rows.RowBatch;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.LongConsumer;

/** Writes one unit's lines into a new file. */
final class PartWriter implements Transaction.Loader {
    private final TableCopy copy;
    private final Layout layout;
    private final Path file;
    private final OutputStream out;
    private final LongConsumer finished;
    private long rows;

    /** @param finished is told the number of rows, once the file would survive a crash */
    PartWriter(TableCopy copy, Path file, LongConsumer finished) {
        this.copy = copy;
        this.layout = Layout.of(copy);
        this.file = file;
        this.finished = finished;
        this.out = CsvFolder.io(file, () -> Parts.compressing(Files.newOutputStream(file), layout));
    }

    @Override
    public void write(RowBatch batch) {
        RowBatch lines = CsvLines.print(
                batch,
                copy.columns().size(),
                copy.columnNames().contains(Layout.COLUMN),
                (byte) layout.separator(),
                layout.lineEnd().getBytes(US_ASCII));
        CsvFolder.io(file, () -> {
            ByteBuffer bytes = ByteBuffer.wrap(lines.bytes(), 0, lines.size());
            if (!layout.charset().equals("UTF-8")) {
                bytes = Charset.forName(layout.charset()).newEncoder().encode(UTF_8.decode(bytes));
            }
            out.write(bytes.array(), 0, bytes.limit());
            return true;
        });
        rows += batch.rows();
    }

    @Override
    public long finish() {
        close();
        CsvFolder.io(file, () -> {
            try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
                channel.force(false);
            }
            return true;
        });
        finished.accept(rows);
        return rows;
    }

    @Override
    public void close() {
        CsvFolder.io(file, () -> {
            out.close();
            return true;
        });
    }
}
