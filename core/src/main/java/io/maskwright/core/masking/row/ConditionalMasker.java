package io.maskwright.core.masking.row;

import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.masking.Masker;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.masking.NonConformantValue;
import io.maskwright.core.masking.RowContext;
import io.maskwright.core.masking.RowMasker;
import io.maskwright.core.masking.Shape;
import io.maskwright.core.masking.Values;
import io.maskwright.core.masking.inside.NestedRules;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Masks each value by the first case that another column of its row meets. */
public final class ConditionalMasker implements RowMasker {
    private final String by;
    private final List<Case> cases;
    /** One for each case, then that of the other rows. */
    private final List<Masker> maskers;

    /** @param otherwise null keeps the values of the other rows */
    public ConditionalMasker(
            String by, List<NestedRules.Rule> rules, @Nullable Mask otherwise, MaskingKey key, Shape shape) {
        this.by = by;
        cases = rules.stream().map(rule -> Case.of(rule.key())).toList();
        maskers = Stream.concat(rules.stream(), Stream.of(new NestedRules.Rule("", otherwise)))
                .map(rule -> masker(rule.mask(), key, shape))
                .toList();
    }

    private static Masker masker(@Nullable Mask mask, MaskingKey key, Shape shape) {
        return mask == null ? input -> input : Algorithms.of(mask).masker(key, mask, shape);
    }

    @Override
    public Values mask(Values input, RowContext rows) {
        rows.require(by);
        int[] chosen = IntStream.range(0, input.count())
                .map(index -> input.isNull(index) ? cases.size() : choose(rows.source(by, index), index))
                .toArray();
        Values[] masked = new Values[maskers.size()];
        Values output = new Values(input.count(), input.totalBytes());
        int[] taken = new int[masked.length];
        for (int number : chosen) {
            if (masked[number] == null) {
                masked[number] = mask(number, input, rows, chosen);
            }
            output.add(masked[number], taken[number]++);
        }
        return output;
    }

    private Values mask(int number, Values input, RowContext rows, int[] chosen) {
        int[] indexes = IntStream.range(0, chosen.length)
                .filter(index -> chosen[index] == number)
                .toArray();
        Values part = new Values(indexes.length, 0);
        for (int index : indexes) {
            part.add(input, index);
        }
        try {
            return RowMasker.mask(maskers.get(number), part, rows.select(indexes));
        } catch (NonConformantValue value) {
            throw new NonConformantValue(indexes[value.index()], String.valueOf(value.getMessage()));
        }
    }

    private int choose(String value, int index) {
        try {
            int number = 0;
            while (number < cases.size() && !cases.get(number).holds(value)) {
                number++;
            }
            return number;
        } catch (NonConformantValue incomparable) {
            throw new NonConformantValue(index, String.valueOf(incomparable.getMessage()));
        }
    }
}
