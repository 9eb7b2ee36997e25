package io.maskwright.core.connector.csv;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import io.maskwright.core.masking.text.WordList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The first records of a file as one separator reads them, and which of them is the header. The header is copied in clear
 * and what stands above it is no row, so any sign of data there refuses the file.
 */
final class Opening {
    private static final Pattern EMAIL = Pattern.compile("[^@\\s]+@[^@\\s]+\\.\\w+");
    private static final Pattern FIGURE = Pattern.compile("[+(-]?\\d[\\d.,/:() -]*");
    static final Pattern YEAR_OR_DATE = Pattern.compile(
            "(?:19|20)\\d\\d(?:[-/.]\\d\\d?){0,2}|\\d\\d?[-/.]\\d\\d?[-/.]\\d{2,4}|\\d\\d:\\d\\d(?::\\d\\d)?");
    private static final Pattern LONG_FIGURE = Pattern.compile("(?:\\d[ ().-]{0,2}){9,}");
    private static final Pattern YEAR = Pattern.compile("(?:19|20)\\d\\d");
    private static final int MOST_TITLE_LINES = 10;

    /** One record, and the line on which it starts. */
    record Line(long number, List<String> cells) {
        long filled() {
            return cells.stream().filter(cell -> !cell.isBlank()).count();
        }
    }

    private final char separator;
    private final List<Line> lines;
    private final int width;
    private final int header;

    /** @param headerLine where the user says that the header is, if she does */
    Opening(char separator, List<Line> lines, @Nullable Integer headerLine) {
        this.separator = separator;
        this.lines = lines;
        List<Line> filled = lines.stream().filter(line -> line.filled() > 0).toList();
        // Later rows count for more, so that a title above a single row does not tie with it.
        this.width = IntStream.range(0, filled.size())
                .boxed()
                .collect(groupingBy(
                        at -> filled.get(at).cells().size(), Collectors.summingInt(at -> filled.size() + at)))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(1);
        this.header = IntStream.range(0, lines.size())
                .filter(at -> headerLine == null
                        ? lines.get(at).filled() > 0 && !isTitle(lines.get(at))
                        : lines.get(at).number() == headerLine)
                .findFirst()
                .orElse(-1);
    }

    char separator() {
        return separator;
    }

    int width() {
        return width;
    }

    /** The header's position among the records; -1 if there is none. */
    int header() {
        return header;
    }

    Line headerLine() {
        return lines.get(header);
    }

    /** The share of the rows, from the header on, that are as wide as it is. */
    double agreement() {
        return header < 0
                ? 0
                : lines.stream()
                        .skip(header)
                        .filter(line -> line.filled() > 0)
                        .mapToDouble(line ->
                                line.cells().size() == headerLine().cells().size() ? 1 : 0)
                        .average()
                        .orElse(0);
    }

    /** Why the guess cannot be trusted, if it cannot. */
    Optional<String> doubt() {
        List<Line> title = lines.subList(0, header).stream()
                .filter(line -> line.filled() > 0)
                .toList();
        if (title.size() > MOST_TITLE_LINES || (!title.isEmpty() && below().isEmpty())) {
            return Optional.of("it is not clear which line of its file is the header; name it with header_line");
        }
        if (title.stream()
                .flatMap(line -> line.cells().stream())
                .anyMatch(cell -> EMAIL.matcher(cell).find()
                        || LONG_FIGURE
                                .matcher(YEAR_OR_DATE.matcher(cell).replaceAll("/"))
                                .find())) {
            return Optional.of(
                    "the title above its header holds an address or a long number, as a row would; remove it, or name the header with header_line");
        }
        List<String> cells = headerLine().cells();
        return IntStream.range(0, cells.size())
                        .anyMatch(at -> looksLikeData(cells.get(at).strip(), at))
                ? Optional.of(
                        "the first row of its file looks like data; add a header line that names the columns, or confirm this one with header_line")
                : Optional.empty();
    }

    /** A title fills few cells; so does a row that groups the columns. */
    private boolean isTitle(Line line) {
        return width > 1
                && (line.filled() < 2
                        || line.filled() * 3 < width * 2L
                        || (line.cells().size() != width && line.filled() <= 2 && width > 2));
    }

    private List<Line> below() {
        return lines.stream()
                .skip(header + 1L)
                .filter(line -> line.filled() > 0)
                .toList();
    }

    private boolean looksLikeData(String cell, int position) {
        if (EMAIL.matcher(cell).matches()
                || (FIGURE.matcher(cell).matches() && !YEAR.matcher(cell).matches())) {
            return true;
        }
        List<String> column = below().stream()
                .filter(line -> line.cells().size() > position)
                .map(line -> line.cells().get(position))
                .toList();
        return Names.start(cell) && column.stream().filter(Names::start).count() * 3 >= Math.max(1, column.size());
    }

    /** Loaded only when a file is looked at. */
    private static final class Names {
        private static final Set<String> ALL = Stream.of(WordList.firstNames(), WordList.lastNames())
                .flatMap(list -> list.words().stream())
                .map(name -> name.toLowerCase(Locale.ROOT))
                .collect(toSet());

        static boolean start(String cell) {
            return ALL.contains(cell.strip().replaceFirst("(?s)[ ,].*", "").toLowerCase(Locale.ROOT));
        }
    }
}
