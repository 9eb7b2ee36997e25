package io.maskwright.core.connector.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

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
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out a file's layout and columns from its start. */
record Sniffer(
        Path file,
        String extension,
        Charset named,
        @Nullable Character namedSeparator) {
    private static final int LOOKED_AT_BYTES = 256 << 10;
    private static final int LOOKED_AT_RECORDS = 60;
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final Pattern LINE_BREAK = Pattern.compile("\r\n|\n|\r");
    private static final Pattern VALUE = Pattern.compile("\\s*(?:[+-]?\\d[\\d.,/: -]*|[^@\\s]+@[^@\\s]+\\.\\w+)\\s*");
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private record Line(long number, List<String> cells) {
        long filled() {
            return cells.stream()
                    .filter(cell -> !cell.replace(BYTE_ORDER_MARK, "").isBlank())
                    .count();
        }
    }

    /** The start of the file as one separator reads it; the header is the first record that fills two cells. */
    private record Reading(char separator, List<Line> lines, int header) {
        int width() {
            return lines.get(header).cells().size();
        }

        /** The share of the rows that are as wide as the header. */
        double agreement() {
            return lines.stream()
                    .skip(header)
                    .filter(line -> line.filled() > 0)
                    .mapToDouble(line -> line.cells().size() == width() ? 1 : 0)
                    .average()
                    .orElse(0);
        }
    }

    Table table(TableName name) throws IOException {
        byte[] start;
        try (InputStream in = CsvFolder.open(file)) {
            start = in.readNBytes(LOOKED_AT_BYTES);
        }
        Charset charset = charset(start);
        Reading reading = (namedSeparator == null ? SEPARATORS : List.of(namedSeparator))
                .stream()
                        .map(separator -> read(start, charset, separator))
                        .filter(candidate -> candidate.header() >= 0)
                        // A title that holds a comma must not outvote a header of semicolons.
                        .max(Comparator.comparingDouble((Reading candidate) ->
                                        Math.round(candidate.agreement() * 4) - candidate.header() / 16.0)
                                .thenComparingInt(Reading::width))
                        .filter(best -> best.header() == 0 || best.agreement() > 0.5)
                        .orElseGet(() -> singleColumn(read(start, charset, '\u001e')));
        if (reading.header() < 0) {
            return new Table(
                    name,
                    List.of(),
                    List.of(),
                    List.of(),
                    false,
                    List.of(),
                    List.of(),
                    "its file has no header line that can be read");
        }
        String text = new String(start, charset);
        List<String> header = reading.lines().get(reading.header()).cells();
        Layout layout = layout(text, charset, reading, start.length < LOOKED_AT_BYTES);
        List<Column> columns = new ArrayList<>(List.of(layout.asColumn()));
        names(header).forEach(column -> columns.add(Column.data(column, CsvConnector.CELL, true, false)));
        // A first row of data would be copied in clear, and its values would become the names of the columns.
        boolean headless = header.stream()
                        .anyMatch(cell ->
                                cell.contains("@") && VALUE.matcher(cell).matches())
                || (VALUE.matcher(header.get(0).replace(BYTE_ORDER_MARK, "")).matches() && header.size() > 1);
        return new Table(
                name,
                headless ? List.of() : columns,
                List.of(),
                List.of(),
                false,
                List.of(),
                List.of(),
                headless
                        ? "the first row of its file looks like data; add a header line that names the columns"
                        : null);
    }

    private Charset charset(byte[] start) {
        if (start.length >= 2 && start[0] == (byte) 0xff && start[1] == (byte) 0xfe) {
            return StandardCharsets.UTF_16LE;
        }
        return start.length >= 2 && start[0] == (byte) 0xfe && start[1] == (byte) 0xff
                ? StandardCharsets.UTF_16BE
                : named;
    }

    private Reading read(byte[] start, Charset charset, char separator) {
        List<Line> lines = new ArrayList<>();
        byte[] text = new String(start, charset)
                .replaceFirst("^" + BYTE_ORDER_MARK, "")
                .getBytes(UTF_8);
        try (CsvRecords records = new CsvRecords(file, new ByteArrayInputStream(text), UTF_8, separator, 0)) {
            for (Cells cells = records.next();
                    cells != null && lines.size() < LOOKED_AT_RECORDS;
                    cells = records.next()) {
                lines.add(new Line(cells.line(), cells.texts()));
            }
        } catch (DatabaseFailure | IOException wrongSeparatorOrCutShort) {
            // What was read so far decides; a real fault is named when the file is read in full.
            lines.add(new Line(0, List.of("?")));
        }
        return new Reading(
                separator,
                lines,
                IntStream.range(0, lines.size())
                        .filter(at -> lines.get(at).filled() > 1)
                        .findFirst()
                        .orElse(-1));
    }

    private Reading singleColumn(Reading unsplit) {
        List<Line> lines = unsplit.lines();
        return new Reading(
                requireNonNullElse(namedSeparator, ','),
                lines,
                IntStream.range(0, lines.size())
                        .filter(at ->
                                lines.get(at).number() > 0 && lines.get(at).filled() > 0)
                        .findFirst()
                        .orElse(-1));
    }

    private Layout layout(String text, Charset charset, Reading reading, boolean whole) throws IOException {
        Line header = reading.lines().get(reading.header());
        long lastLine = header.number()
                + header.cells().stream()
                        .mapToLong(cell -> LINE_BREAK.matcher(cell).results().count())
                        .sum();
        Optional<java.util.regex.MatchResult> end =
                LINE_BREAK.matcher(text).results().skip(lastLine - 1).findFirst();
        String lineEnd = end.map(java.util.regex.MatchResult::group).orElse("\n");
        String last = whole ? text : Layout.gzipped(extension) ? lineEnd : end(charset);
        int content = last.length();
        while (content > 0 && (last.charAt(content - 1) == '\n' || last.charAt(content - 1) == '\r')) {
            content--;
        }
        return new Layout(
                extension,
                charset.name(),
                reading.separator(),
                lineEnd,
                reading.header() + 1,
                last.substring(content),
                text.substring(0, end.map(java.util.regex.MatchResult::start).orElse(text.length())));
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
