package io.maskwright.core.masking;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import io.maskwright.core.masking.text.Utf8;
import io.maskwright.core.problem.MaskwrightException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a user's list of values: one on each line, or a column of a CSV file. No message quotes the content. */
final class ListFile {
    private static final int MOST_MEGABYTES = 16;
    private static final int LAST_HEADING_LINE = 20;
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');

    private final String path;

    ListFile(String path) {
        this.path = path;
    }

    /**
     * The values, one to a line. They are sorted and distinct, so neither their order nor the way in which the file was
     * saved changes a result.
     *
     * @param column the heading of a CSV file's column, or empty
     */
    String read(String column) {
        String text = decoded(bytes());
        if (text.indexOf(0) >= 0) {
            throw fault("is not text. Save it as a .txt or .csv file in UTF-8.");
        }
        boolean table = !column.isEmpty() || path.toLowerCase(Locale.ROOT).matches("(?s).*\\.[ct]sv");
        List<String> values = (table ? cells(text, column) : text.lines())
                .map(String::strip)
                .filter(value -> !value.isEmpty())
                .distinct()
                .sorted()
                .toList();
        if (values.stream().anyMatch(value -> value.indexOf('\n') >= 0 || value.indexOf('\r') >= 0)) {
            throw fault("has a value with a line break, or a quote that is not closed. Keep each value on one line.");
        }
        if (values.size() < 2) {
            throw fault("lists fewer than two values" + (table ? " under its heading" : "")
                    + ". Add some, or use Constant.");
        }
        return String.join("\n", values);
    }

    private byte[] bytes() {
        try {
            Path file = Path.of(path);
            if (!file.isAbsolute()) {
                throw fault("needs its full path here. Only in a job file may a path be relative.");
            }
            // Reading a pipe or a device might never end.
            if (!Files.isRegularFile(file)) {
                throw fault("does not exist, or is no file. Check the path.");
            }
            try (InputStream content = Files.newInputStream(file)) {
                byte[] bytes = content.readNBytes((MOST_MEGABYTES << 20) + 1);
                if (bytes.length > MOST_MEGABYTES << 20) {
                    throw fault("is larger than " + MOST_MEGABYTES + " MB. Shorten it.");
                }
                return bytes;
            }
        } catch (IOException | InvalidPathException e) {
            throw fault("cannot be read. Check the path, and that you may read it.");
        }
    }

    /** UTF-16 by its mark, else UTF-8, else what Excel saves in the West. */
    private static String decoded(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
        Charset charset = mark == 0xFEFF || mark == 0xFFFE
                ? UTF_16
                : Utf8.isValid(bytes, 0, bytes.length) ? UTF_8 : Charset.forName("windows-1252");
        String text = new String(bytes, charset);
        return Normalizer.normalize(text.startsWith("\uFEFF") ? text.substring(1) : text, Normalizer.Form.NFC);
    }

    private Stream<String> cells(String text, String column) {
        String heading = headingIn(text, column);
        String unquoted = heading.replaceAll("\"[^\"]*+\"", "");
        // A single column has no separator, and its values may hold any.
        char separator = SEPARATORS.stream()
                .filter(candidate -> unquoted.indexOf(candidate) >= 0)
                .findFirst()
                .orElse('\0');
        int start = Math.max(0, ("\n" + text.replace('\r', '\n') + "\n").indexOf("\n" + heading + "\n"));
        List<List<String>> rows;
        try (CsvReader<CsvRecord> reader = CsvReader.builder()
                .fieldSeparator(separator)
                .allowMissingFields(true)
                .ofCsvRecord(text.substring(start))) {
            rows = reader.stream().map(CsvRecord::getFields).toList();
        } catch (IOException | CsvParseException e) {
            throw fault("is not valid CSV. Check its quotes, and that no line has more cells than the first.");
        }
        int index = rows.isEmpty() ? 0 : indexOf(column, rows.get(0));
        return rows.stream().skip(1).filter(row -> index < row.size()).map(row -> row.get(index));
    }

    /** A title or comments may come first, but only the column's name tells them from the headings. */
    private String headingIn(String text, String column) {
        List<String> top = text.lines()
                .dropWhile(line -> line.isBlank() || line.matches("sep=."))
                .limit(LAST_HEADING_LINE)
                .toList();
        if (top.size() < 2) {
            return String.join("", top);
        }
        if (column.isEmpty() && (top.get(0).matches("(# |```).*") || top.get(1).matches("[\\s\",;]*"))) {
            throw fault("may have a title above its heading. Give the heading as the parameter \"column\".");
        }
        Pattern cell =
                Pattern.compile("(?iu)(?:^|[,;\t|])[ \"]*+" + Pattern.quote(column.strip()) + "[ \"]*+(?:$|[,;\t|])");
        return top.stream()
                .filter(line -> !column.isEmpty() && cell.matcher(line).find())
                .findFirst()
                .orElse(top.get(0));
    }

    private int indexOf(String column, List<String> headings) {
        if (column.isEmpty() && !headings.stream().skip(1).allMatch(String::isBlank)) {
            throw fault("has " + headings.size() + " columns. Give the heading of one as the parameter \"column\".");
        }
        return IntStream.range(0, headings.size())
                .filter(at -> column.isEmpty() || headings.get(at).strip().equalsIgnoreCase(column.strip()))
                .findFirst()
                .orElseThrow(() -> fault("has no column \"" + column + "\". Give a heading from its first line."));
    }

    private MaskwrightException fault(String problem) {
        return new MaskwrightException("The lookup file " + path + " " + problem);
    }
}
