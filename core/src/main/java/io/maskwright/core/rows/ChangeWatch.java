package io.maskwright.core.rows;

import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.RowContext;
import io.maskwright.core.masking.Trait;
import io.maskwright.core.masking.Values;
import io.maskwright.core.masking.text.Ascii;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.TableName;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/** Sees to it that the masks of one stream of rows do change their columns. The first changed value settles a batch. */
final class ChangeWatch {
    private final TableName table;
    private final Map<String, Boolean> changed = new TreeMap<>();

    ChangeWatch(TableName table) {
        this.table = table;
    }

    /** Throws, before they can be written, if an algorithm that changes every value has changed none of these. */
    void watch(RowContext.Masked column) {
        Values source = column.source();
        Values masked = column.masked();
        boolean any = false;
        for (int row = 0; row < source.count(); row++) {
            int start = source.start(row);
            int end = start + source.length(row);
            if (!Ascii.isBlank(source.bytes(), start, end)) {
                any = true;
                int from = masked.start(row);
                if (!Arrays.equals(source.bytes(), start, end, masked.bytes(), from, from + masked.length(row))) {
                    changed.put(column.column(), true);
                    return;
                }
            }
        }
        if (any && !Algorithms.of(column.mask()).has(Trait.MAY_KEEP)) {
            throw new BadValue(
                    new ColumnName(table, column.column()),
                    "masked by " + column.mask().algorithm()
                            + ", came out unchanged. Choose another algorithm, and report this as a fault.");
        }
        if (any) {
            changed.putIfAbsent(column.column(), false);
        }
    }

    Map<String, Boolean> changed() {
        return new TreeMap<>(changed);
    }
}
