package io.maskwright.ui.subset;

import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * Places tables on a grid, parents to the left of their children and each near those that it is joined to. Tables that
 * are not joined form groups of their own, and the tables without any join a block at the end.
 */
final class DiagramLayout {
    /** Columns are wider than rows are high, so a group looks square with several times more rows than columns. */
    private static final double ROWS_PER_ROOT = 1.8;

    private static final int LEAST_ROWS = 6;
    private static final int LEAST_COLUMNS = 4;

    record Cell(int column, double row) {}

    private final Map<TableName, List<TableName>> parents = new HashMap<>();
    private final Map<TableName, List<TableName>> neighbours = new HashMap<>();
    private final Map<TableName, Cell> cells = new LinkedHashMap<>();
    private double nextRow;
    private int columns = LEAST_COLUMNS;

    private DiagramLayout(List<ForeignKey> links) {
        for (ForeignKey link : links) {
            if (!link.table().equals(link.parent())) {
                parents.computeIfAbsent(link.table(), unused -> new ArrayList<>())
                        .add(link.parent());
                neighbours
                        .computeIfAbsent(link.table(), unused -> new ArrayList<>())
                        .add(link.parent());
                neighbours
                        .computeIfAbsent(link.parent(), unused -> new ArrayList<>())
                        .add(link.table());
            }
        }
    }

    /** Groups come in the order of their first tables. Every link must join two of the tables. */
    static Map<TableName, Cell> of(List<TableName> tables, List<ForeignKey> links) {
        DiagramLayout layout = new DiagramLayout(links);
        List<TableName> alone = new ArrayList<>();
        for (TableName table : tables) {
            if (!layout.neighbours.containsKey(table)) {
                alone.add(table);
            } else if (!layout.cells.containsKey(table)) {
                layout.place(layout.groupOf(table));
            }
        }
        int across = Math.max(layout.columns, (int) (Math.sqrt(alone.size()) / ROWS_PER_ROOT));
        for (int at = 0; at < alone.size(); at++) {
            layout.cells.put(alone.get(at), new Cell(at % across, layout.nextRow + Math.floorDiv(at, across)));
        }
        return layout.cells;
    }

    private List<TableName> groupOf(TableName first) {
        List<TableName> group = new ArrayList<>(List.of(first));
        Set<TableName> seen = new HashSet<>(group);
        for (int at = 0; at < group.size(); at++) {
            neighbours.getOrDefault(group.get(at), List.of()).stream()
                    .filter(seen::add)
                    .forEach(group::add);
        }
        return group;
    }

    private void place(List<TableName> group) {
        int mostRows = Math.max(LEAST_ROWS, (int) (ROWS_PER_ROOT * Math.sqrt(group.size())));
        List<List<TableName>> ranks = ranks(group);
        int height =
                Math.min(mostRows, ranks.stream().mapToInt(List::size).max().orElse(1));
        int column = 0;
        for (List<TableName> rank : ranks) {
            List<TableName> ordered = rank.stream()
                    .sorted(Comparator.comparingDouble(this::rowOfParents))
                    .toList();
            int wraps = (rank.size() + mostRows - 1) / mostRows;
            int rows = (rank.size() + wraps - 1) / wraps;
            for (int at = 0; at < ordered.size(); at++) {
                cells.put(
                        ordered.get(at),
                        new Cell(column + at % wraps, nextRow + (height - rows) / 2.0 + Math.floorDiv(at, wraps)));
            }
            column += wraps;
        }
        columns = Math.max(columns, column);
        nextRow += height + 0.5;
    }

    /** Each rank holds the tables whose parents all came earlier. A cycle is cut at one of its tables. */
    private List<List<TableName>> ranks(List<TableName> group) {
        Set<TableName> left = new LinkedHashSet<>(group);
        ToLongFunction<TableName> waitsFor = table -> parents.getOrDefault(table, List.of()).stream()
                .filter(left::contains)
                .count();
        List<List<TableName>> ranks = new ArrayList<>();
        while (!left.isEmpty()) {
            List<TableName> ready = left.stream()
                    .filter(table -> waitsFor.applyAsLong(table) == 0)
                    .toList();
            List<TableName> rank = ready.isEmpty() ? List.of(inCycle(left)) : ready;
            ranks.add(rank);
            rank.forEach(left::remove);
        }
        return ranks;
    }

    /** Going from parent to parent, the first table that comes round again. */
    private TableName inCycle(Set<TableName> left) {
        Set<TableName> passed = new HashSet<>();
        TableName table = left.iterator().next();
        while (passed.add(table)) {
            table = parents.getOrDefault(table, List.of()).stream()
                    .filter(left::contains)
                    .findFirst()
                    .orElseThrow();
        }
        return table;
    }

    private double rowOfParents(TableName table) {
        return parents.getOrDefault(table, List.of()).stream()
                .flatMap(parent -> Stream.ofNullable(cells.get(parent)))
                .mapToDouble(Cell::row)
                .average()
                .orElse(0);
    }
}
