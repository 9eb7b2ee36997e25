package io.maskwright.core.discovery;

import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.ValueKind;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The little of a column's values that is needed to find what it joins.
 *
 * @param some a few distinct values, to look for in other columns
 * @param hashes of all sampled values, sorted; none if nothing would refer to the column
 * @param make which kinds of character the values have, as bits
 * @param distinct whether no sampled value came twice
 */
@SuppressWarnings("ArrayRecordComponent") // Boxed, the hashes of a large schema would take five times the memory.
record KeySketch(
        Table table, Column column, List<String> some, int[] hashes, int make, boolean distinct, boolean sensitive) {
    private static final int KEPT = 24;
    private static final int TRIED = 5;
    private static final int DIGITS = 1;
    private static final int LETTERS = 2;
    private static final int AT_SIGN = 4;
    private static final int LONGEST_KEY = 128;
    private static final Set<ValueKind> KINDS = EnumSet.of(
            ValueKind.TEXT,
            ValueKind.INTEGER,
            ValueKind.DECIMAL,
            ValueKind.UUID,
            ValueKind.DYNAMIC,
            ValueKind.IP_ADDRESS,
            ValueKind.MAC_ADDRESS);

    /** Empty for a column that could not be a key or refer to one. */
    static Optional<KeySketch> of(Table table, Column column, ColumnValues values, boolean sensitive) {
        List<String> some = values.all().stream().limit(KEPT).map(Value::text).toList();
        if (some.isEmpty()
                || values.irregular()
                || !KINDS.contains(column.type().kind())
                || some.stream().anyMatch(value -> value.length() > LONGEST_KEY)) {
            return Optional.empty();
        }
        boolean distinct = values.count() == values.filled();
        int[] hashes = distinct && (sensitive || isKey(table, column))
                ? values.all().stream()
                        .mapToInt(value -> value.text().hashCode())
                        .sorted()
                        .toArray()
                : new int[0];
        int make = 0;
        for (String value : some) {
            make |= (value.chars().anyMatch(Character::isLetter) ? LETTERS : 0) | (value.contains("@") ? AT_SIGN : 0);
        }
        return Optional.of(new KeySketch(table, column, some, hashes, make == 0 ? DIGITS : make, distinct, sensitive));
    }

    /** How long the values are, give or take what a small sample misses. */
    ValueRule.Range lengths() {
        IntSummaryStatistics lengths = some.stream().mapToInt(String::length).summaryStatistics();
        return new ValueRule.Range(lengths.getMin() - 1, lengths.getMax() + 1);
    }

    /** How many of another column's values are among those sampled here. */
    int holds(KeySketch other) {
        int held = 0;
        // Most pairs of columns have nothing in common, and there are millions of pairs.
        for (int at = 0; at < other.some.size() && (held > 0 || at < TRIED); at++) {
            held += Arrays.binarySearch(hashes, other.some.get(at).hashCode()) >= 0 ? 1 : 0;
        }
        return held;
    }

    /** Whether the values would not be found elsewhere by accident, as small numbers and short codes are. */
    boolean telling() {
        int shortest = make == DIGITS ? 7 : 4;
        return some.size() >= 3
                && some.stream().filter(value -> value.length() >= shortest).count() * 4 >= some.size() * 3L;
    }

    /** Whether an index makes its values unique and quick to find. */
    boolean indexed() {
        return isKey(table, column);
    }

    private static boolean isKey(Table table, Column column) {
        return table.constraints().stream()
                .anyMatch(key -> key.plainKey() && key.columns().equals(List.of(column.name())));
    }
}
