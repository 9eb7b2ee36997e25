package io.maskwright.core.connector.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.connector.Records;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.Target;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.TableName;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.zip.GZIPOutputStream;

/**
 * The units that have been written for a CSV target, each a file in its working folder. A SQLite database there holds
 * the restartability store and the list of parts, so that a part and its unit's record commit together.
 */
record Parts(Path folder, Target ledger) {
    private static final TableName LIST = new TableName("", Catalog.WORK_PREFIX + "parts");
    private static final String KIND = "part";

    /** One finished unit. */
    record Part(int unit, long rows, Path file) {}

    static Records list(Transaction transaction) {
        Records records = transaction.records(LIST, "");
        records.createIfMissing();
        return records;
    }

    static void record(Transaction transaction, TableName table, Part part) {
        list(transaction)
                .insert(new Records.Entry(
                        KIND,
                        prefix(table) + part.unit(),
                        part.rows() + " " + part.file().getFileName()));
    }

    static void forget(Transaction transaction, TableName table) {
        list(transaction).deleteStartingWith(KIND, prefix(table));
    }

    /** The ledger has one connection, so its users take turns. */
    <T> T inTurn(Function<Transaction, T> work) {
        synchronized (ledger) {
            try (Transaction transaction = ledger.begin()) {
                return work.apply(transaction);
            }
        }
    }

    /** In the order of their rows, without any whose file has gone. */
    List<Part> of(TableName table) {
        return inTurn(transaction -> list(transaction).all()).stream()
                .filter(entry -> entry.item().startsWith(prefix(table)))
                // Whoever can edit the ledger must not be able to name a file elsewhere.
                .filter(entry -> entry.detail().matches("\\d+ [\\w-]+\\.part(\\.gz)?"))
                .map(entry -> new Part(
                        Integer.parseInt(entry.item().substring(prefix(table).length())),
                        Long.parseLong(entry.detail().split(" ", -1)[0]),
                        folder.resolve(entry.detail().split(" ", -1)[1])))
                .filter(part -> Files.exists(part.file()))
                .sorted(Comparator.comparingInt(Part::unit))
                .toList();
    }

    /** Joins a table's parts into a finished file in the working folder. */
    Path join(TableCopy copy) {
        Layout layout = Layout.of(copy);
        Path joined = layout.fileIn(folder, copy.target().name());
        return CsvFolder.io(joined, () -> {
            try (FileChannel out = FileChannel.open(
                    joined,
                    StandardOpenOption.CREATE,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.TRUNCATE_EXISTING)) {
                out.write(encoded(layout.head(), layout));
                for (Part part : of(copy.target().name())) {
                    try (FileChannel in = FileChannel.open(part.file())) {
                        for (long done = 0; done < in.size(); ) {
                            done += in.transferTo(done, in.size() - done, out);
                        }
                    }
                }
                out.write(encoded(layout.tail(), layout));
                out.force(false);
            }
            return joined;
        });
    }

    /** Gzipped pieces can be joined as they are. */
    static OutputStream compressing(OutputStream out, Layout layout) throws IOException {
        return layout.gzipped() ? new GZIPOutputStream(out, CsvFolder.BUFFER_BYTES) : out;
    }

    private static ByteBuffer encoded(String text, Layout layout) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = compressing(bytes, layout)) {
            out.write(text.getBytes(layout.charset()));
        }
        return ByteBuffer.wrap(bytes.toByteArray());
    }

    private static String prefix(TableName table) {
        return UUID.nameUUIDFromBytes(table.name().getBytes(UTF_8)) + "/";
    }
}
