package io.maskwright.core.execution;

import io.maskwright.core.connector.Connectors;
import io.maskwright.core.connector.Snapshot;
import io.maskwright.core.plan.Findings;
import io.maskwright.core.plan.Plan;
import io.maskwright.core.plan.TablePlan;
import io.maskwright.core.problem.Counted;
import io.maskwright.core.rows.BatchMasker;
import io.maskwright.core.schema.ColumnName;
import java.util.Comparator;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;

/** Masks every value without writing, and counts those that do not conform. */
record Scan(RunContext run, Plan plan, Snapshot snapshot, int lanes) {
    private static final String CHECK = "Scan";

    private record Tally(long count, String first) {
        String of(ColumnName column) {
            return Counted.of(count, "value") + " of " + column + (count == 1 ? " does" : " do") + " not conform";
        }
    }

    void run(Findings findings) {
        Map<ColumnName, Tally> failing = new ConcurrentSkipListMap<>(Comparator.comparing(ColumnName::toString));
        Map<ColumnName, Tally> replaced = new ConcurrentSkipListMap<>(Comparator.comparing(ColumnName::toString));
        AtomicLong rows = new AtomicLong();
        Scheduler scheduler = new Scheduler(lanes, lanes, run);
        for (TablePlan table : plan.tables().stream()
                .filter(table -> !table.leftEmpty() && !table.masks().isEmpty())
                .toList()) {
            for (Unit unit : Unit.of(table, snapshot.split(table.copy(), table.splitCount(), table.filterKey()))) {
                scheduler.add(table.target(), () -> {
                    BatchMasker masker =
                            table.masker(Connectors.format(table.copy().format()), run.key(), unit.place());
                    snapshot.read(table.copy(), unit.split(), batch -> {
                        rows.addAndGet(batch.rows());
                        masker.scan(
                                batch,
                                found -> (found.replaced() ? replaced : failing)
                                        .merge(
                                                found.first().column(),
                                                new Tally(
                                                        found.count(),
                                                        String.valueOf(
                                                                found.first().getMessage())),
                                                (earlier, later) ->
                                                        new Tally(earlier.count() + later.count(), earlier.first())));
                    });
                });
            }
        }
        scheduler.run();
        failing.forEach((column, tally) -> findings.fail(CHECK, tally.of(column) + ". For instance, " + tally.first()));
        replaced.forEach((column, tally) ->
                findings.warn(CHECK, tally.of(column) + ", which its on_non_conformant deals with."));
        findings.passUnlessFailed(
                CHECK,
                "Every " + (replaced.isEmpty() ? "" : "other ") + "masked value of " + Counted.of(rows.get(), "row")
                        + " conforms to its algorithm.");
    }
}
