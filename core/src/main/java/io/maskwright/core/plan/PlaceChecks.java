package io.maskwright.core.plan;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.job.Job;
import io.maskwright.core.problem.Advice;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.Set;

/** Checks that a job writes to its source's database only where, and only as, it was asked to. */
record PlaceChecks(Job job, Findings findings) {
    static final String CHECK = Finding.SAME_DATABASE;

    void check(Blueprint blueprint, boolean sameDatabase, boolean replica) {
        if (sameDatabase && job.connector().source().production()) {
            findings.fail(
                    CHECK,
                    "The target is the same database as the source, which is marked as production. Choose another target.");
        }
        if (job.inPlace()) {
            checkInPlace(blueprint, sameDatabase && !replica);
        } else if (sameDatabase) {
            Set<TableName> sources =
                    blueprint.tables().stream().map(TablePlan::source).collect(toSet());
            List<TableName> both = blueprint.tables().stream()
                    .map(TablePlan::target)
                    .filter(sources::contains)
                    .toList();
            if (!both.isEmpty()) {
                findings.fail(
                        CHECK,
                        "Source and target are the same database" + (replica ? " (a standby and its primary)" : "")
                                + ", so the job would overwrite the same tables that it reads: " + Findings.names(both)
                                + ". Choose another target, or " + Advice.IN_PLACE + ".");
            }
        }
        findings.passUnlessFailed(
                CHECK, job.inPlace() ? "The tables are masked in place." : "The job writes to no table that it reads.");
    }

    private void checkInPlace(Blueprint blueprint, boolean sameDatabase) {
        if (!sameDatabase
                || blueprint.tables().stream().anyMatch(table -> !table.source().equals(table.target()))) {
            findings.fail(
                    CHECK,
                    "To mask in place, source and target must be the same tables on the same server. Correct the target, or "
                            + Advice.NOT_IN_PLACE + ".");
        }
        Set<TableName> inJob =
                blueprint.tables().stream().map(TablePlan::source).collect(toSet());
        List<ColumnName> leftClear = blueprint.maskedColumns().stream()
                .filter(column -> !inJob.contains(column.table()))
                .toList();
        if (!leftClear.isEmpty()) {
            findings.fail(
                    CHECK,
                    "These columns share the values of masked ones, but their tables are not in the job: "
                            + Findings.names(leftClear) + ". List those tables too.");
        }
    }
}
