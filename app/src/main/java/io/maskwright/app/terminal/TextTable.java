package io.maskwright.app.terminal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Lines up rows of text in columns. Cells are escaped, and cut where they are long. */
public final class TextTable {
    private static final int WIDEST_CELL = 60;

    private final List<List<String>> rows = new ArrayList<>();

    public TextTable(String... headings) {
        add(headings);
    }

    public void add(String... cells) {
        rows.add(Arrays.stream(cells)
                .map(cell -> Printable.cut(cell, WIDEST_CELL))
                .toList());
    }

    @Override
    public String toString() {
        int[] widths = IntStream.range(0, rows.get(0).size())
                .map(column -> rows.stream()
                        .mapToInt(row -> Printable.width(row.get(column)))
                        .max()
                        .orElse(0))
                .toArray();
        return rows.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(column -> Printable.padRight(row.get(column), widths[column]))
                        .collect(joining("  "))
                        .stripTrailing())
                .collect(joining("\n"));
    }
}
