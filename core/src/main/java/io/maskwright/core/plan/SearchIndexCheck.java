package io.maskwright.core.plan;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.Sample;
import io.maskwright.core.masking.inside.Prose;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnName;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Looks at a full-text column whose origin the schema does not tell, to see whether its words are those of kept columns. */
record SearchIndexCheck(Findings findings) {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]{3,}");

    /** An index holds stems, so words are compared by their start. */
    private static final int STEM = 4;

    /** One row in so many may have a stem that starts unlike its word, such as "die". */
    private static final int MOST_IRREGULAR = 20;

    /** As in 'word':3,104A. */
    private static final Pattern POSITIONS = Pattern.compile("(?<='):[\\dA-D,]+");

    void check(TablePlan table, String index, Sample clear) {
        List<String> names = table.copy().columnNames();
        List<List<@Nullable String>> rows = clear.display();
        Function<List<@Nullable String>, Set<String>> indexed = row -> stems(POSITIONS
                .matcher(Objects.toString(row.get(names.indexOf(index)), ""))
                .replaceAll(""));
        List<String> repeated = table.copy().masked().stream()
                .filter(masked -> rows.stream()
                        .anyMatch(row ->
                                !Collections.disjoint(indexed.apply(row), stems(row.get(names.indexOf(masked))))))
                .toList();
        // A trigger may fill it from any table.
        long unexplained = rows.stream()
                .filter(row -> !explains(clear.columns(), row, indexed.apply(row)))
                .count();
        ColumnName name = new ColumnName(table.source(), index);
        if (!repeated.isEmpty()) {
            findings.fail(
                    Decisions.CHECK,
                    name + " is a full-text index that holds words of the masked " + String.join(", ", repeated)
                            + ", and the schema does not say how to rebuild it. Mask it with Null, and fill it again in after_sql.");
        } else if (unexplained * MOST_IRREGULAR > rows.size()) {
            findings.fail(
                    Decisions.CHECK,
                    name
                            + " is a full-text index that holds words which its rows do not have, perhaps those of another table's masked columns."
                            + " Mask it with Null and fill it again in after_sql, or decide that it is \"kept\".");
        } else {
            findings.warn(
                    Decisions.CHECK,
                    name
                            + " is a full-text index that is copied as it is. A sample shows only words of kept columns in it.");
        }
    }

    /** A stem may end otherwise than its word, as "citi" does. */
    private static boolean explains(List<Column> columns, List<@Nullable String> row, Set<String> indexed) {
        Set<String> starts = IntStream.range(0, columns.size())
                .filter(at -> columns.get(at).role() != Column.Role.SEARCH_INDEX)
                .boxed()
                .flatMap(at -> stems(row.get(at)).stream())
                .map(stem -> stem.substring(0, STEM - 1))
                .collect(toSet());
        return indexed.stream().allMatch(stem -> starts.contains(stem.substring(0, STEM - 1)));
    }

    private static Set<String> stems(@Nullable String text) {
        return text == null
                ? Set.of()
                : WORD.matcher(Prose.fold(text))
                        .results()
                        .map(word -> word.group()
                                .substring(0, Math.min(STEM, word.group().length())))
                        .collect(toSet());
    }
}
