package io.maskwright.core.inventory;

import io.maskwright.core.inventory.sheet.Cells;
import io.maskwright.core.inventory.sheet.SheetFormat;
import io.maskwright.core.problem.Refusal;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One line of a spreadsheet, read by the header above it. */
record SheetLine(Cells cells, Map<Heading, Integer> places, int width) {
    private static final Set<Heading> REQUIRED = Set.of(Heading.TABLE, Heading.COLUMN, Heading.DECISION);

    /** The lines under the header, without titles, empty rows, footnotes and repeats of the header. */
    static List<SheetLine> in(Path file) {
        List<Cells> sheet = SheetFormat.of(file).read(file, SheetLine::isHeader);
        if (sheet.isEmpty()) {
            throw new Refusal(
                    Inventory.CHECK,
                    file
                            + " has no header row with the cells \"table\", \"column\" and \"decision\". Start from the file"
                            + " that \"maskwright inventory export\" writes, and save it as .xlsx or as CSV UTF-8.");
        }
        Cells header = sheet.get(0);
        Map<Heading, Integer> places = places(header);
        return sheet.stream()
                .filter(cells -> !cells.values().equals(header.values()))
                .map(cells -> new SheetLine(cells, places, header.values().size()))
                .filter(SheetLine::isAboutAColumn)
                .toList();
    }

    boolean has(Heading heading) {
        return places.containsKey(heading);
    }

    /** As it stands in the cell; empty where the sheet lacks the cell. */
    String exact(Heading heading) {
        int place = places.getOrDefault(heading, Integer.MAX_VALUE);
        return place < cells.values().size() ? cells.values().get(place) : "";
    }

    String text(Heading heading) {
        return tidy(exact(heading));
    }

    /** Without the outer spaces and the kinds of space and line break that an editor may have put in. */
    static String tidy(String text) {
        return text.replace('\u00A0', ' ').replaceAll("\\R", "\n").strip();
    }

    boolean overflows() {
        return cells.values().stream().skip(width).anyMatch(value -> !value.isBlank());
    }

    String place() {
        return "Line " + cells.line() + ": ";
    }

    private boolean isAboutAColumn() {
        return !(text(Heading.DECISION) + text(Heading.ALGORITHM)).isEmpty()
                || (!text(Heading.TABLE).isEmpty() && !text(Heading.COLUMN).isEmpty());
    }

    private static boolean isHeader(List<String> cells) {
        return cells.stream()
                .flatMap(cell -> Heading.named(cell).stream())
                .toList()
                .containsAll(REQUIRED);
    }

    private static Map<Heading, Integer> places(Cells header) {
        Map<Heading, Integer> places = new EnumMap<>(Heading.class);
        for (int place = 0; place < header.values().size(); place++) {
            Heading heading = Heading.named(header.values().get(place)).orElse(null);
            if (heading != null && places.put(heading, place) != null) {
                throw new Refusal(
                        Inventory.CHECK,
                        "Line " + header.line() + ": two columns are headed \"" + heading.title() + "\". Rename one.");
            }
        }
        return places;
    }
}
