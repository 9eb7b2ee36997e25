package io.maskwright.core.staging;

import io.maskwright.core.connector.Carryover;
import io.maskwright.core.connector.Split;
import io.maskwright.core.plan.Plan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a staging folder holds.
 *
 * @param job a fingerprint of the job that was staged
 * @param splits for each of the plan's tables, in order
 * @param carryover null until every unit is staged
 */
public record Manifest(
        int version,
        String job,
        Plan plan,
        List<List<Split>> splits,
        @Nullable Carryover carryover) {
    public static final int VERSION = 1;

    public Manifest with(@Nullable Carryover newCarryover) {
        return new Manifest(version, job, plan, splits, newCarryover);
    }
}
