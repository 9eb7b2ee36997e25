package io.maskwright.core.verification;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A table's keyed sums.
 *
 * @param identities over the rows' keys, and without a key over whole rows
 * @param values for each column, over its values wherever they stand
 * @param placed for each column, over its values together with their keys; without a key, over the rest of each row
 */
public record Totals(long rows, long identities, List<Long> values, List<Long> placed) {

    /** The columns that hold other values. It says little unless both have as many rows. */
    List<Integer> altered(Totals other) {
        return columns().filter(column -> !sameValues(other, column)).boxed().toList();
    }

    /** The columns that hold the same values, but in other rows. Without a key, all those that could be to blame. */
    List<Integer> swapped(Totals other, boolean keyed) {
        if (keyed
                ? identities != other.identities
                : (identities == other.identities || !altered(other).isEmpty())) {
            return List.of();
        }
        List<Integer> named = columns()
                .filter(column ->
                        sameValues(other, column) && placed.get(column).equals(other.placed.get(column)) != keyed)
                .boxed()
                .toList();
        return named.isEmpty() && !keyed ? columns().boxed().toList() : named;
    }

    private boolean sameValues(Totals other, int column) {
        return values.get(column).equals(other.values.get(column));
    }

    private IntStream columns() {
        return IntStream.range(0, values.size());
    }
}
