package io.maskwright.core.connector.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out a file's layout and columns from its start. */
record Sniffer(
        Path file,
        String extension,
        Charset named,
        @Nullable Character namedSeparator,
        @Nullable Integer headerLine) {
    private static final int LOOKED_AT_BYTES = 256 << 10;
    private static final int LOOKED_AT_RECORDS = 60;
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final Pattern LINE_BREAK = Pattern.compile("\r\n|\n|\r");
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    Table table(TableName name) throws IOException {
        byte[] start;
        try (InputStream in = CsvFolder.open(file)) {
            start = in.readNBytes(LOOKED_AT_BYTES);
        }
        Charset charset = charset(start);
        String text = new String(start, charset);
        byte[] utf8 = text.substring(text.startsWith(BYTE_ORDER_MARK) ? 1 : 0).getBytes(UTF_8);
        // A title that holds a comma must not outvote a header of semicolons.
        Opening opening = (namedSeparator == null ? SEPARATORS : List.of(namedSeparator))
                .stream()
                        .map(separator -> read(utf8, separator))
                        .reduce((best, next) -> score(next) > score(best) ? next : best)
                        .orElseThrow();
        if (text.replace(BYTE_ORDER_MARK, "").isBlank()) {
            return table(name, List.of(new Layout(extension, charset.name(), ',', "\n", 0, "", text).asColumn()), null);
        }
        String doubt = opening.header() < 0
                ? "its file has no header line that can be read"
                : headerLine == null ? opening.doubt().orElse(null) : null;
        if (doubt != null) {
            // Its first row must not become the names of columns, which are shown and stored.
            return table(name, List.of(), doubt);
        }
        List<Column> columns =
                new ArrayList<>(List.of(layout(name, text, charset, opening, start.length < LOOKED_AT_BYTES)
                        .asColumn()));
        names(opening.headerLine().cells())
                .forEach(column -> columns.add(Column.data(column, CsvConnector.CELL, true, false)));
        return table(name, columns, null);
    }

    private static Table table(TableName name, List<Column> columns, @Nullable String obstacle) {
        return new Table(name, columns, List.of(), List.of(), false, List.of(), List.of(), obstacle);
    }

    private static double score(Opening opening) {
        return opening.width() == 1 || opening.header() < 0
                ? 0
                : 1 + Math.round(opening.agreement() * 4) - opening.header() / 16.0 + opening.width() / 1e6;
    }

    private Charset charset(byte[] start) {
        if (start.length >= 2 && start[0] == (byte) 0xff && start[1] == (byte) 0xfe) {
            return StandardCharsets.UTF_16LE;
        }
        return start.length >= 2 && start[0] == (byte) 0xfe && start[1] == (byte) 0xff
                ? StandardCharsets.UTF_16BE
                : named;
    }

    private Opening read(byte[] text, char separator) {
        List<Opening.Line> lines = new ArrayList<>();
        try (CsvRecords records = new CsvRecords(file, new ByteArrayInputStream(text), UTF_8, separator, 0)) {
            for (Cells cells = records.next();
                    cells != null && lines.size() < LOOKED_AT_RECORDS;
                    cells = records.next()) {
                lines.add(new Opening.Line(cells.line(), cells.texts()));
            }
        } catch (DatabaseFailure | IOException wrongSeparatorOrCutShort) {
            // What was read so far decides; a real fault is named when the file is read in full.
            return new Opening(separator, lines, headerLine);
        }
        return new Opening(separator, lines, headerLine);
    }

    private Layout layout(TableName name, String text, Charset charset, Opening opening, boolean whole)
            throws IOException {
        Opening.Line header = opening.headerLine();
        long lastLine = header.number()
                + header.cells().stream()
                        .mapToLong(cell -> LINE_BREAK.matcher(cell).results().count())
                        .sum();
        Optional<MatchResult> end =
                LINE_BREAK.matcher(text).results().skip(lastLine - 1).findFirst();
        String lineEnd = end.map(MatchResult::group).orElse("\n");
        String last = whole ? text : Layout.gzipped(extension) ? lineEnd : end(charset);
        int content = last.length();
        while (content > 0 && (last.charAt(content - 1) == '\n' || last.charAt(content - 1) == '\r')) {
            content--;
        }
        int titleEnd = LINE_BREAK
                .matcher(text)
                .results()
                .limit(header.number() - 1)
                .mapToInt(MatchResult::end)
                .max()
                .orElse(0);
        Title title = new Title(Stream.concat(Stream.of(name.name()), header.cells().stream()));
        return new Layout(
                extension,
                charset.name(),
                opening.separator(),
                lineEnd,
                opening.header() + 1,
                last.substring(content),
                title.withoutNames(text.substring(0, titleEnd), charset)
                        + text.substring(titleEnd, end.map(MatchResult::start).orElse(text.length())));
    }

    private String end(Charset charset) throws IOException {
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            byte[] end = new byte[1024];
            in.seek(in.length() - end.length);
            in.readFully(end);
            return new String(end, charset);
        }
    }

    /** Every column needs a name of its own. */
    private static List<String> names(List<String> header) {
        Set<String> names = new LinkedHashSet<>();
        for (int at = 0; at < header.size(); at++) {
            String name = header.get(at).strip();
            if (name.isEmpty() || name.equals(Layout.COLUMN) || !names.add(name)) {
                names.add((name + " (column " + (at + 1) + ")").strip());
            }
        }
        return List.copyOf(names);
    }
}
