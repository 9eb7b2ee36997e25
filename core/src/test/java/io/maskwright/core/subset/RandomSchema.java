package io.maskwright.core.subset;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A few tables with random keys, cycles and rows, and the subset of them that the plainest closure gives. */
final class RandomSchema {
    private static final List<List<String>> KEYS = List.of(List.of("n"), List.of("a", "b"), List.of("code"));

    private record Link(int child, List<String> columns, int parent, List<String> parentColumns, boolean declared) {}

    private record Row(int table, int n) {}

    private final String prefix;
    private final Random random;
    private final int tables;
    private final List<List<List<String>>> keys = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();
    private final Map<Row, Map<String, String>> values = new LinkedHashMap<>();
    private final List<Row> rows = new ArrayList<>();
    private final Map<Integer, Integer> startsBelow = new TreeMap<>();

    RandomSchema(long seed) {
        prefix = "s" + seed + "_";
        random = new Random(seed * 7919);
        tables = 2 + random.nextInt(5);
        for (int table = 0; table < tables; table++) {
            List<List<String>> own = new ArrayList<>(KEYS);
            Collections.shuffle(own, random);
            keys.add(own.subList(0, random.nextInt(4)));
            addRows(table);
        }
        IntStream.range(0, 1 + random.nextInt(tables + 2)).forEach(this::addLink);
        IntStream.range(0, 1 + random.nextInt(2))
                .forEach(unused -> startsBelow.put(random.nextInt(tables), 1 + random.nextInt(3)));
    }

    private void addRows(int table) {
        for (int n = 10 + random.nextInt(25); n >= 0; n--) {
            Row row = new Row(table, n);
            values.put(
                    row,
                    new LinkedHashMap<>(
                            Map.of("n", "" + n, "a", "" + n / 3, "b", "" + n % 3, "code", "'c''" + n + "'")));
            rows.addAll(Collections.nCopies(keys.get(table).isEmpty() ? 1 + random.nextInt(2) : 1, row));
        }
    }

    private void addLink(int number) {
        int child = random.nextInt(tables);
        int parent = random.nextInt(tables);
        boolean declared = !keys.get(parent).isEmpty() && random.nextInt(4) > 0;
        // A job may also declare a join to a column that is not unique.
        List<String> to = declared ? any(keys.get(parent)) : random.nextInt(4) == 0 ? List.of("a") : any(KEYS);
        Link link = new Link(child, to.stream().map(column -> column + number).toList(), parent, to, declared);
        links.add(link);
        for (Row row : rowsOf(child)) {
            Map<String, String> target = values.get(any(rowsOf(parent)));
            to.forEach(column ->
                    values.get(row).put(column + number, random.nextInt(4) == 0 ? "NULL" : target.get(column)));
        }
    }

    /** @param alters whether foreign keys are added after the rows, as a database that enforces them needs */
    String script(boolean alters, String keyedSuffix) {
        StringBuilder script = new StringBuilder();
        for (int table = 0; table < tables; table++) {
            Set<String> columns = new TreeSet<>(values.get(new Row(table, 0)).keySet());
            List<String> parts = new ArrayList<>();
            columns.forEach(column -> parts.add(column
                    + (column.startsWith("code") ? " varchar(9)" : " integer")
                    + (column.matches("\\D+") ? " NOT NULL" : "")));
            for (List<String> key : keys.get(table)) {
                parts.add((key.equals(keys.get(table).get(0)) ? "PRIMARY KEY " : "UNIQUE ") + list(key));
            }
            int own = table;
            links.stream()
                    .filter(link -> !alters && link.declared() && link.child() == own)
                    .forEach(link -> parts.add(foreignKey(link)));
            script.append("CREATE TABLE " + name(table) + list(parts)
                            + (keys.get(table).size() == 2 ? keyedSuffix : ""))
                    .append(";\nINSERT INTO " + name(table) + list(columns) + " VALUES ")
                    .append(rows.stream()
                            .filter(row -> row.table() == own)
                            .map(row -> list(
                                    columns.stream().map(values.get(row)::get).toList()))
                            .collect(joining(", ", "", ";\n")));
        }
        links.stream()
                .filter(link -> alters && link.declared())
                .forEach(link ->
                        script.append("ALTER TABLE " + name(link.child()) + " ADD " + foreignKey(link) + ";\n"));
        return script.toString();
    }

    Stream<String> starts() {
        return startsBelow.entrySet().stream()
                .map(start -> "{table_name: '%s', where: 'n < %d'}".formatted(name(start.getKey()), start.getValue()));
    }

    Stream<String> relationships() {
        return links.stream()
                .filter(link -> !link.declared())
                .map(link -> "{from: %s, to: %s}"
                        .formatted(end(link.child(), link.columns()), end(link.parent(), link.parentColumns())));
    }

    /** The sorted values of n in each table. */
    Map<String, List<Integer>> expected() {
        Set<Integer> reached = new HashSet<>(startsBelow.keySet());
        grow(reached, link -> reached.contains(link.parent()) ? Stream.of(link.child()) : Stream.empty());
        grow(reached, link -> reached.contains(link.child()) ? Stream.of(link.parent()) : Stream.empty());

        Set<Row> chosen = new HashSet<>();
        rows.stream()
                .filter(row -> row.n() < startsBelow.getOrDefault(row.table(), 0))
                .forEach(chosen::add);
        grow(
                chosen,
                link -> rowsOf(link.child()).stream()
                        .filter(child -> chosen.stream().anyMatch(parent -> joins(link, child, parent))));
        rows.stream().filter(row -> !reached.contains(row.table())).forEach(chosen::add);
        grow(
                chosen,
                link -> rowsOf(link.parent()).stream()
                        .filter(parent -> chosen.stream().anyMatch(child -> joins(link, child, parent))));

        return IntStream.range(0, tables)
                .boxed()
                .collect(toMap(
                        this::name,
                        table -> rows.stream()
                                .filter(row -> row.table() == table && chosen.contains(row))
                                .map(Row::n)
                                .sorted()
                                .toList()));
    }

    int size() {
        return rows.size();
    }

    private <T> void grow(Set<T> set, Function<Link, Stream<T>> step) {
        if (set.addAll(links.stream().flatMap(step).toList())) {
            grow(set, step);
        }
    }

    private boolean joins(Link link, Row child, Row parent) {
        return child.table() == link.child()
                && parent.table() == link.parent()
                && link.columns().stream()
                        .map(values.get(child)::get)
                        .toList()
                        .equals(link.parentColumns().stream()
                                .map(values.get(parent)::get)
                                .toList());
    }

    private List<Row> rowsOf(int table) {
        return rows.stream().filter(row -> row.table() == table).distinct().toList();
    }

    private String foreignKey(Link link) {
        return "FOREIGN KEY " + list(link.columns()) + " REFERENCES " + name(link.parent())
                + list(link.parentColumns());
    }

    private String end(int table, List<String> columns) {
        return "{table_name: '%s', field_names: ['%s']}".formatted(name(table), String.join("', '", columns));
    }

    private String name(int table) {
        return prefix + table;
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static String list(Collection<String> items) {
        return "(" + String.join(", ", items) + ")";
    }
}
