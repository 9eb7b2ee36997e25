package io.maskwright.core.execution;

import io.maskwright.core.connector.Split;
import io.maskwright.core.plan.TablePlan;
import java.util.List;
import java.util.stream.IntStream;

/** One range of a table's rows: what is read, masked and committed as a whole. */
record Unit(TablePlan table, int index, int count, Split split) {
    static List<Unit> of(TablePlan table, List<Split> splits) {
        return IntStream.range(0, splits.size())
                .mapToObj(index -> new Unit(table, index, splits.size(), splits.get(index)))
                .toList();
    }

    /** Completes "row 12". */
    String place() {
        return count == 1 ? "" : " of part " + (index + 1) + " of " + count;
    }
}
