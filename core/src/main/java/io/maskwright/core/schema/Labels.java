package io.maskwright.core.schema;

import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;

/** The closed list of values that a column may hold, by its enum type or by a CHECK that only lists them. */
public final class Labels {
    private static final Pattern QUOTED = Pattern.compile("'((?:[^']|'')*+)'");
    /** What is left of "c IN (...)", or of PostgreSQL's "c = ANY (ARRAY[...])", without its values and casts. */
    private static final Pattern LIST =
            Pattern.compile("(?i)(?:CHECK)?[\\w\"`\\[\\]]+?(?:IN|=ANYARRAY\\[)\\?(?:,\\?)++]?");

    private static final Pattern NOISE = Pattern.compile("::(?:text|character varying|bpchar)(?:\\[])?|[\\s()]");
    private static final Pattern NEGATION = Pattern.compile("(?i)\\bNOT\\b");

    private Labels() {}

    /** Empty if the column takes other values too. */
    public static List<String> of(Table table, Column column) {
        if (!column.type().ofValues().labels().isEmpty()) {
            return column.type().ofValues().labels();
        }
        return table.constraints().stream()
                .filter(one ->
                        one.type() == Constraint.Type.CHECK && one.columns().equals(List.of(column.name())))
                .map(check -> listedBy(String.valueOf(check.condition())))
                .filter(labels -> !labels.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** Joined columns must mask alike, so they have labels only if all have the same. */
    public static List<String> shared(Catalog catalog, Collection<ColumnName> joined) {
        List<List<String>> lists = joined.stream()
                .flatMap(name -> catalog.table(name.table()).stream()
                        .flatMap(table -> table.column(name.column()).stream().map(column -> of(table, column))))
                .distinct()
                .toList();
        return lists.size() == 1 ? lists.get(0) : List.of();
    }

    private static List<String> listedBy(String condition) {
        String bare = QUOTED.matcher(condition).replaceAll("?");
        boolean plainList = !condition.contains("\\")
                && !NEGATION.matcher(bare).find()
                && LIST.matcher(NOISE.matcher(bare).replaceAll("")).matches();
        return plainList
                ? QUOTED.matcher(condition)
                        .results()
                        .map(label -> label.group(1).replace("''", "'"))
                        .toList()
                : List.of();
    }
}
