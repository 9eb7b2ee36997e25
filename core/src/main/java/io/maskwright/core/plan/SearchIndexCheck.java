package io.maskwright.core.plan;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.Sample;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.schema.ColumnName;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Looks at a full-text column whose origin the schema does not tell, to see whether it holds the words of masked columns. */
record SearchIndexCheck(Findings findings) {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]{3,}");

    /** An index holds stems, so words are compared by their start. */
    private static final int STEM = 4;

    void check(TablePlan table, String index, Sample clear) {
        List<String> names = table.copy().columnNames();
        List<List<@Nullable String>> rows = clear.display();
        List<String> repeated = table.copy().masked().stream()
                .filter(masked -> rows.stream()
                        .anyMatch(row -> !Collections.disjoint(
                                stems(row.get(names.indexOf(index))), stems(row.get(names.indexOf(masked))))))
                .toList();
        ColumnName name = new ColumnName(table.source(), index);
        findings.add(
                repeated.isEmpty()
                        ? Finding.warning(
                                Decisions.CHECK,
                                name
                                        + " is a full-text index that is copied as it is. A sample shows no word of a masked column in it.")
                        : Finding.failure(
                                Decisions.CHECK,
                                name + " is a full-text index that holds words of the masked "
                                        + String.join(", ", repeated)
                                        + ", and the schema does not say how to rebuild it. Mask it with Null, and fill it again in after_sql."));
    }

    private static Set<String> stems(@Nullable String text) {
        return text == null
                ? Set.of()
                : WORD.matcher(text.toLowerCase(Locale.ROOT))
                        .results()
                        .map(word -> word.group()
                                .substring(0, Math.min(STEM, word.group().length())))
                        .collect(toSet());
    }
}
