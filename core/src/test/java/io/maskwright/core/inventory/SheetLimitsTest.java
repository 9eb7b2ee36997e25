package io.maskwright.core.inventory;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.inventory.sheet.Cells;
import io.maskwright.core.inventory.sheet.SheetFormat;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SheetLimitsTest {
    /** The cells of a row that has one in Excel's last column. */
    private static final int WIDEST_ROW = 16_384;

    @TempDir
    Path folder;

    @Test
    void aFileOverTheLimitIsRefusedUnread() throws IOException {
        Path file = folder.resolve("large.csv");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength((64 << 20) + 1);
        }

        assertThatThrownBy(() -> read(file)).hasMessageContaining("is over 64 MB");
    }

    @Test
    void aSmallWorkbookCannotFillTheMemoryWithEmptyCells() throws IOException {
        assertThat(read(wideRows(3))).isEmpty();
        assertThatThrownBy(() -> read(wideRows(20_000_000 / WIDEST_ROW + 1)))
                .hasMessageContaining("over 20,000,000 cells");
    }

    private Path wideRows(int count) throws IOException {
        String rows = IntStream.rangeClosed(1, count)
                .mapToObj(row -> "<row r=\"" + row + "\"><c r=\"XFD" + row + "\"><v>1</v></c></row>")
                .collect(joining("", "<worksheet><sheetData>", "</sheetData></worksheet>"));
        return Files.write(folder.resolve("wide.xlsx"), SheetFuzz.workbookWith(rows.getBytes(UTF_8)));
    }

    private static List<Cells> read(Path file) {
        return SheetFormat.of(file).read(file, cells -> false);
    }
}
