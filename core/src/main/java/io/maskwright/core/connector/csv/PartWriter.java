package io.maskwright.core.connector.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.masking.text.TextBuffer;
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
    private final CsvLines printer;
    private final int fields;
    private final boolean counted;
    private final Layout layout;
    private final Path file;
    private final OutputStream out;
    private final LongConsumer finished;
    private long rows;

    /** @param finished is told the number of rows, once the file would survive a crash */
    PartWriter(TableCopy copy, Path file, LongConsumer finished) {
        this.layout = Layout.of(copy);
        this.printer = layout.lines();
        this.fields = copy.columns().size();
        this.counted = copy.columnNames().contains(Layout.COLUMN);
        this.file = file;
        this.finished = finished;
        this.out = CsvFolder.io(file, () -> Parts.compressing(Files.newOutputStream(file), layout));
    }

    @Override
    public void write(RowBatch batch) {
        TextBuffer lines = printer.print(batch, fields, counted);
        CsvFolder.io(file, () -> {
            ByteBuffer bytes = ByteBuffer.wrap(lines.bytes(), 0, lines.length());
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
