package io.maskwright.core.inventory.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import io.maskwright.core.problem.Refusal;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Delimited text. A cell that a spreadsheet would take for a formula, a number or a date gets a leading apostrophe. */
public final class CsvSheets extends SheetFormat {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final String TEXT_MARK = "'";

    /** Without it, Excel reads UTF-8 in the system's own encoding. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private static final Pattern MISTAKABLE = Pattern.compile(
            "(?is)[^\\p{L}_].*|true|false|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/. ]?\\d[-/., \\d]*");
    private static final Pattern FORMULA = Pattern.compile("(?s)\\s*[=+@-].*");

    /** One line for programs to read, in which only a name that would be a formula is marked. */
    public static byte[] header(List<String> names) {
        return print(
                "", List.of(names.stream().map(name -> marked(name, FORMULA)).toList()));
    }

    @Override
    public byte[] write(List<String> header, List<List<String>> rows, int numberColumn) {
        List<List<String>> lines = new ArrayList<>(List.of(header));
        rows.forEach(row -> lines.add(IntStream.range(0, row.size())
                .mapToObj(at -> at == numberColumn ? row.get(at) : marked(row.get(at), MISTAKABLE))
                .toList()));
        return print(BYTE_ORDER_MARK, lines);
    }

    /** The separator is the one with which a header appears. */
    @Override
    List<Cells> readFromHeader(Path file, Predicate<Cells> aboveHeader) throws IOException {
        for (char separator : SEPARATORS) {
            try (CsvReader<CsvRecord> reader = CsvReader.builder()
                    .fieldSeparator(separator)
                    .detectBomHeader(true)
                    .allowExtraFields(true)
                    .allowMissingFields(true)
                    .allowExtraCharsAfterClosingQuote(true)
                    .ofCsvRecord(file)) {
                List<Cells> rows = reader.stream()
                        .map(row -> new Cells(
                                row.getStartingLineNumber(),
                                row.getFields().stream()
                                        .map(CsvSheets::unmarked)
                                        .toList()))
                        .dropWhile(aboveHeader)
                        .toList();
                if (!rows.isEmpty()) {
                    rows.forEach(row -> requireClosedQuotes(
                            row, separator, rows.get(0).values().size()));
                    return rows;
                }
            } catch (CsvParseException e) {
                throw unreadable(file);
            }
        }
        return List.of();
    }

    /** A quote that is left open swallows the lines after it, whose decisions would be lost in silence. */
    private static void requireClosedQuotes(Cells row, char separator, int width) {
        boolean swallowed = row.values().stream()
                .flatMap(value -> value.lines().skip(1))
                .anyMatch(line ->
                        line.chars().filter(character -> character == separator).count() >= width - 1);
        if (swallowed) {
            throw new Refusal(
                    "Spreadsheet",
                    "Line " + row.line()
                            + ": a double quote is not closed, so the next line became part of a cell. Close or remove it.");
        }
    }

    private static String marked(String cell, Pattern atRisk) {
        return atRisk.matcher(cell).matches() ? TEXT_MARK + cell : cell;
    }

    private static String unmarked(String cell) {
        return cell.startsWith(TEXT_MARK)
                        && MISTAKABLE.matcher(cell.substring(1)).matches()
                ? cell.substring(1)
                : cell;
    }

    private static byte[] print(String start, List<List<String>> lines) {
        StringWriter text = new StringWriter().append(start);
        try (CsvWriter writer =
                CsvWriter.builder().quoteStrategy(new QuoteOtherSeparators()).build(text)) {
            lines.forEach(writer::writeRecord);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString().getBytes(UTF_8);
    }

    /** LibreOffice splits at semicolons and tabs as well, and what followed one could be a formula. */
    private static final class QuoteOtherSeparators implements QuoteStrategy {
        @Override
        public boolean quoteValue(int line, int field, String value) {
            return SEPARATORS.stream().anyMatch(separator -> value.indexOf(separator) >= 0);
        }
    }
}
