package io.maskwright.core.inventory.sheet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.maskwright.core.problem.Counted;
import io.maskwright.core.problem.Sizes;
import io.maskwright.core.problem.UsageException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;

/** Excel workbooks. */
final class ExcelSheets extends SheetFormat {
    /** Keeps a cell text even when someone edits it. */
    private static final String TEXT_FORMAT = "@";

    private static final long MOST_UNPACKED_BYTES = 512 << 20;

    /** A row counts as full up to its last cell, which is how it is held. */
    private static final long MOST_CELLS = 20_000_000;

    private static final int WIDEST = 50;
    private static final int FILTER_BUTTON = 4;

    @Override
    public byte[] write(List<String> header, List<List<String>> rows, int numberColumn) {
        ByteArrayOutputStream content = new ByteArrayOutputStream();
        try (Workbook workbook = new Workbook(content, "Maskwright", null)) {
            Worksheet sheet = workbook.newWorksheet("Inventory");
            for (int column = 0; column < header.size(); column++) {
                writeColumn(sheet, column, header.get(column), rows, column == numberColumn);
            }
            sheet.freezePane(0, 1);
            sheet.setAutoFilter(0, 0, rows.size(), header.size() - 1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return content.toByteArray();
    }

    /** Reads the first sheet that has a header, with the rows that a filter hides. */
    @Override
    List<Cells> readFromHeader(Path file, Predicate<Cells> aboveHeader) throws IOException {
        requireSmallUnpacked(file);
        AtomicLong cells = new AtomicLong();
        try (ReadableWorkbook workbook = new ReadableWorkbook(file.toFile())) {
            for (Sheet sheet : workbook.getSheets().toList()) {
                try (Stream<Row> all = sheet.openStream()) {
                    List<Cells> rows = all.map(row -> {
                                if (cells.addAndGet(row.getCellCount() + 1L) > MOST_CELLS) {
                                    throw tooLarge(file, "has over " + Counted.of(MOST_CELLS, "cell"));
                                }
                                return cells(row);
                            })
                            .dropWhile(aboveHeader)
                            .toList();
                    if (!rows.isEmpty()) {
                        return rows;
                    }
                }
            }
            return List.of();
        } catch (RuntimeException e) {
            // The library meets a damaged sheet with whatever exception its parsing happens to throw.
            throw e instanceof UsageException ours ? ours : unreadable(file);
        }
    }

    /** It unpacks the parts, since their stated sizes may be wrong. */
    private static void requireSmallUnpacked(Path file) throws IOException {
        long room = MOST_UNPACKED_BYTES;
        try (ZipFile workbook = new ZipFile(file.toFile(), ISO_8859_1)) {
            for (ZipEntry part : workbook.stream().toList()) {
                try (InputStream content = workbook.getInputStream(part)) {
                    room -= content.skip(room + 1);
                }
                if (room < 0) {
                    throw tooLarge(file, "unpacks to over " + Sizes.text(MOST_UNPACKED_BYTES));
                }
            }
        }
    }

    private static void writeColumn(
            Worksheet sheet, int column, String title, List<List<String>> rows, boolean numbers) {
        sheet.value(0, column, title);
        sheet.style(0, column).bold().set();
        int width = title.length() + FILTER_BUTTON;
        for (int row = 1; row <= rows.size(); row++) {
            String value = rows.get(row - 1).get(column);
            width = Math.max(width, value.length() + 1);
            if (value.isEmpty()) {
                continue;
            }
            if (numbers) {
                sheet.value(row, column, Double.valueOf(value));
            } else {
                sheet.value(row, column, value);
            }
        }
        if (!numbers && !rows.isEmpty()) {
            sheet.range(1, column, rows.size(), column)
                    .style()
                    .format(TEXT_FORMAT)
                    .set();
        }
        sheet.width(column, Math.min(width, WIDEST));
    }

    private static Cells cells(Row row) {
        return new Cells(
                row.getRowNum(),
                row.stream().map(cell -> cell == null ? "" : cell.getText()).toList());
    }
}
