package io.maskwright.core.verification;

import io.maskwright.core.connector.SetAside;
import io.maskwright.core.connector.Split;
import io.maskwright.core.plan.Plan;
import io.maskwright.core.store.UnitResult;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a run leaves for later verifications. It holds split bounds, which are row values, so it is stored encrypted.
 *
 * @param loads one for each table of the plan, in its order
 * @param objects the constraints, indexes and triggers that the run is known to have left in place
 * @param baseline null unless the run looked at its finished target
 */
public record Evidence(
        Plan plan,
        List<Load> loads,
        List<SetAside.Id> objects,
        @Nullable Baseline baseline) {

    /** A table's units, in the order of its splits. */
    public record Load(List<Split> splits, List<UnitResult> units) {
        long rows() {
            return units.stream().mapToLong(UnitResult::rows).sum();
        }

        long written() {
            return units.stream().mapToLong(UnitResult::written).sum();
        }
    }

    /**
     * The target as the run left it.
     *
     * @param tables by the name of the target table
     * @param orphans by {@link References.Reference#id}
     */
    public record Baseline(Map<String, Totals> tables, Map<String, Long> orphans) {}

    public Evidence with(Baseline taken) {
        return new Evidence(plan, loads, objects, taken);
    }
}
