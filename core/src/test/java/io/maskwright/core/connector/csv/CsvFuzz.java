package io.maskwright.core.connector.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Any bytes are a table or are refused in words, and a file gives the same rows however it is split. */
public final class CsvFuzz {
    private CsvFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        Path folder = Files.createTempDirectory("csv");
        Path path = Files.write(folder.resolve("t.csv"), input);
        try {
            Table table = new Sniffer(path, ".csv", UTF_8, null, null).table(new TableName("", "t"));
            if (table.obstacle() == null) {
                compareSplits(new CsvFile(folder, table), table);
            }
        } finally {
            Files.delete(path);
            Files.delete(folder);
        }
    }

    private static void compareSplits(CsvFile file, Table table) {
        byte[] whole;
        try {
            whole = rows(file, table, List.of(CsvFile.Stretch.ALL));
        } catch (DatabaseFailure refused) {
            return;
        }
        if (file.layout().seekable()) {
            assertThat(rows(file, table, Stretches.of(file, 5, new Cancellation())))
                    .isEqualTo(whole);
        }
    }

    private static byte[] rows(CsvFile file, Table table, List<CsvFile.Stretch> stretches) {
        RowBatch rows = new RowBatch(256);
        stretches.forEach(stretch -> file.read(stretch, table.columns(), () -> rows));
        return Arrays.copyOf(rows.bytes(), rows.size());
    }
}
