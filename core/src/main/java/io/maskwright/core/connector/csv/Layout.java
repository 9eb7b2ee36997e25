package io.maskwright.core.connector.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.masking.text.TextBuffer;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * How a file is written, so that its copy looks the same. It travels in a plan as a table's hidden first column, whose
 * field in each row is the number of empty lines above that row.
 *
 * @param head all that stands before the header's line end: the byte order mark, a title, and the header
 * @param headLines how many records the head holds
 * @param tail the line breaks after the last row
 */
record Layout(
        String extension, String charset, char separator, String lineEnd, int headLines, String tail, String head) {
    static final String COLUMN = "(layout)";

    private static final String BETWEEN = "\u001f";

    static Layout plain(List<String> header) {
        RowBatch row = new RowBatch(256);
        row.beginRow(header.size());
        header.stream()
                .map(name -> name.getBytes(UTF_8))
                .forEach(name -> CsvFormat.add(row, CsvFormat.BARE, name, 0, name.length));
        TextBuffer line = new CsvLines(',', "").print(row, header.size(), false);
        return new Layout(".csv", "UTF-8", ',', "\n", 1, "\n", new String(line.bytes(), 0, line.length(), UTF_8));
    }

    /** The layout of a table that was read from a file. */
    static Optional<Layout> of(Table table) {
        return table.column(COLUMN)
                .map(Column::expression)
                .map(text -> text.split(BETWEEN, 7))
                .map(parts -> new Layout(
                        parts[0],
                        parts[1],
                        parts[2].charAt(0),
                        parts[3],
                        Integer.parseInt(parts[4]),
                        parts[5],
                        parts[6]));
    }

    /** The layout in which a copy is written: its source's, if that is a file. */
    static Layout of(TableCopy copy) {
        return of(copy.source()).orElseGet(() -> plain(copy.columnNames()));
    }

    /** The names of the cells of each line that a copy writes. */
    static List<String> header(TableCopy copy) {
        return copy.columnNames().stream().filter(name -> !name.equals(COLUMN)).toList();
    }

    Column asColumn() {
        return new Column(
                COLUMN,
                CsvConnector.CELL,
                true,
                true,
                Column.Role.ROW_ID,
                String.join(
                        BETWEEN,
                        extension,
                        charset,
                        String.valueOf(separator),
                        lineEnd,
                        String.valueOf(headLines),
                        tail,
                        head),
                List.of(),
                null);
    }

    CsvLines lines() {
        return new CsvLines(separator, lineEnd);
    }

    boolean gzipped() {
        return gzipped(extension);
    }

    static boolean gzipped(String fileName) {
        return fileName.toLowerCase(Locale.ROOT).endsWith(".gz");
    }

    /** Whether a record can be found by looking at the file's bytes. */
    boolean seekable() {
        return !gzipped()
                && (charset.equals("UTF-8")
                        || Charset.forName(charset).newEncoder().maxBytesPerChar() == 1);
    }

    /** A name from a database stays one file's name, whatever it holds. */
    Path fileIn(Path folder, TableName table) {
        return folder.resolve(Pattern.compile("[\\\\/:*?\"<>|\\p{Cntrl}]|^\\.")
                        .matcher(table.name())
                        .replaceAll(unsafe ->
                                "%%%02X".formatted((int) unsafe.group().charAt(0)))
                + extension);
    }
}
