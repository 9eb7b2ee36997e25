package io.maskwright.core.plan;

import io.maskwright.core.connector.Sample;
import io.maskwright.core.masking.inside.Prose;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnName;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Looks at a full-text column whose origin the schema does not tell, to see whether it holds the words of masked columns. */
final class SearchIndexCheck {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]{3,}");

    /** As in 'word':3,104A. */
    private static final Pattern POSITIONS = Pattern.compile("(?<='):[\\dA-D,]+");

    /** An index holds stems, so words are compared by their start. */
    private static final int STEM = 4;

    private final Plan plan;
    private final Function<TablePlan, Sample> samples;
    private final Findings findings;
    private final Map<ColumnName, Set<String>> maskedStems = new LinkedHashMap<>();

    SearchIndexCheck(Plan plan, Function<TablePlan, Sample> samples, Findings findings) {
        this.plan = plan;
        this.samples = samples;
        this.findings = findings;
    }

    void check(TablePlan table, String index, Sample clear) {
        List<String> names = table.copy().columnNames();
        Set<String> repeated = new LinkedHashSet<>();
        Set<String> foreign = new HashSet<>();
        for (List<@Nullable String> row : clear.display()) {
            Set<String> indexed = stems(POSITIONS
                    .matcher(Objects.toString(row.get(names.indexOf(index)), ""))
                    .replaceAll(""));
            table.copy().masked().stream()
                    .filter(masked -> !Collections.disjoint(indexed, stems(row.get(names.indexOf(masked)))))
                    .forEach(repeated::add);
            IntStream.range(0, names.size())
                    .filter(at -> clear.columns().get(at).role() != Column.Role.SEARCH_INDEX)
                    .forEach(at -> indexed.removeAll(stems(row.get(at))));
            foreign.addAll(indexed);
        }
        // A trigger may fill it from any table.
        if (!foreign.isEmpty()) {
            maskedStems().entrySet().stream()
                    .filter(masked -> !Collections.disjoint(foreign, masked.getValue()))
                    .forEach(masked -> repeated.add(masked.getKey().toString()));
        }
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

    private Map<ColumnName, Set<String>> maskedStems() {
        if (maskedStems.isEmpty()) {
            plan.tables().stream()
                    .filter(table -> !table.leftEmpty()
                            && !table.masks().isEmpty()
                            && table.copy().source().obstacle() == null)
                    .forEach(table -> {
                        Sample sample = samples.apply(table);
                        for (String column : table.copy().masked()) {
                            maskedStems.put(
                                    new ColumnName(table.source(), column),
                                    stems(String.join(" ", sample.values(column))));
                        }
                    });
        }
        return maskedStems;
    }

    private static Set<String> stems(@Nullable String text) {
        return WORD.matcher(Prose.fold(Objects.toString(text, "")))
                .results()
                .map(word ->
                        word.group().substring(0, Math.min(STEM, word.group().length())))
                .collect(Collectors.toCollection(HashSet::new));
    }
}
