package io.maskwright.core.discovery;

import static java.util.Objects.requireNonNull;

import io.maskwright.core.connector.Sampler;
import io.maskwright.core.masking.Algorithm;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.masking.NonConformantValue;
import io.maskwright.core.masking.Shape;
import io.maskwright.core.masking.Trait;
import io.maskwright.core.masking.Values;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.ValueKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the personal data in columns of values that come without a database, as it would in a CSV file. */
public final class ValueProfiler {
    /** More values of one column are not looked at. */
    public static final int MOST_VALUES = TableSample.ROWS;

    private static final ColumnType UNTYPED =
            new ColumnType("text", "text", ValueKind.DYNAMIC, ColumnType.UNLIMITED, ColumnType.Trait.PLAIN);
    private static final Shape SHAPE = Shape.of(ValueKind.DYNAMIC);

    private final Domains domains;
    private final MaskingKey key;

    /** What a column holds, and the first mask that takes all of its values. */
    public record Found(String domain, double confidence, Mask mask) {}

    public ValueProfiler(Domains domains, MaskingKey key) {
        this.domains = domains;
        this.key = key;
    }

    /** Whether a mask needs more than a column of text: other columns, or bytes. */
    public static boolean needsAJob(Mask mask) {
        Algorithm algorithm = Algorithms.of(mask);
        return algorithm.has(Trait.READS_ROW)
                || algorithm.has(Trait.TAKES_BYTES)
                || !algorithm.reads(mask).isEmpty();
    }

    /** Takes each column's values without its NULLs. A column in which nothing was found has no entry. */
    public Map<String, Found> profile(Map<String, List<String>> columns) {
        Map<String, ColumnValues> values = new HashMap<>();
        columns.forEach((name, texts) -> {
            ColumnValues sample = new ColumnValues();
            texts.forEach(text -> sample.add(text.substring(0, Math.min(text.length(), Sampler.VALUE_LENGTH))));
            values.put(name, sample);
        });
        List<Column> described = columns.keySet().stream()
                .map(name -> Column.data(name, UNTYPED, true, false))
                .toList();
        Table table = new Table(
                new TableName("", "rows"), described, List.of(), List.of(), false, List.of(), List.of(), null);
        Map<String, Found> found = new HashMap<>();
        new TableClassifier(domains, Set.of()).classify(table, values).forEach((name, suspicion) -> {
            Values sample = Values.of(requireNonNull(columns.get(name)));
            Mask mask = Candidates.after(List.of(suspicion.domain().mask()), List.of())
                    .filter(candidate -> takes(candidate, sample))
                    .findFirst()
                    .orElseThrow();
            found.put(name, new Found(suspicion.domain().name(), suspicion.confidence(), mask));
        });
        return found;
    }

    private boolean takes(Mask mask, Values sample) {
        Algorithm algorithm = Algorithms.of(mask);
        if (needsAJob(mask) || algorithm.misfit(mask, SHAPE).isPresent()) {
            return false;
        }
        try {
            algorithm.masker(key, mask, SHAPE).mask(sample);
            return true;
        } catch (NonConformantValue misfit) {
            return false;
        }
    }
}
