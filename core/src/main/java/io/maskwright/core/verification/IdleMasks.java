package io.maskwright.core.verification;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.plan.TablePlan;
import io.maskwright.core.store.UnitResult;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Masks that may leave values as they are, and left them all so. Such a rule is probably not the one that was meant. */
public final class IdleMasks {
    private IdleMasks() {}

    public static List<Observation> of(TablePlan table, List<UnitResult> units) {
        return table.masks().stream()
                .filter(rule -> idle(rule.column(), units))
                .map(rule -> Observation.warning(
                        Observation.Kind.UNCHANGED,
                        table.target(),
                        rule.column(),
                        0,
                        rule.mask().algorithm() + " changed none of its values. Check the rule's parameters."))
                .toList();
    }

    static boolean idle(String column, List<UnitResult> units) {
        return units.stream()
                .flatMap(unit -> Stream.ofNullable(unit.changed().get(column)))
                .collect(toSet())
                .equals(Set.of(false));
    }
}
