package io.maskwright.core.execution;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.plan.TablePlan;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.store.TableState;
import io.maskwright.core.store.UnitResult;
import java.util.List;
import java.util.Set;

/**
 * What remains to be done for one table.
 *
 * @param into where its units are loaded: the table itself or, in place, its shadow
 * @param startsOver whether it must be emptied first
 */
record TableWork(
        TablePlan table,
        TableName into,
        TableState state,
        List<Unit> units,
        List<UnitResult> done,
        boolean startsOver) {
    TableName name() {
        return table.target();
    }

    List<Unit> pending() {
        Set<Integer> finished = done.stream().map(UnitResult::index).collect(toSet());
        return settled()
                ? List.of()
                : units.stream()
                        .filter(unit -> !finished.contains(unit.index()))
                        .toList();
    }

    /** Whether rows will be removed or added. */
    boolean loads() {
        return startsOver || !pending().isEmpty();
    }

    boolean settled() {
        return state.phase() == TableState.Phase.SETTLED;
    }

    long rowsDone() {
        return done.stream().mapToLong(UnitResult::rows).sum();
    }

    TableWork settledWith(List<UnitResult> results) {
        return new TableWork(table, into, state.in(TableState.Phase.SETTLED), units, results, startsOver);
    }
}
