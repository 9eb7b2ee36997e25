package io.maskwright.core.execution;

import io.maskwright.core.connector.Connectors;
import io.maskwright.core.connector.Snapshot;
import io.maskwright.core.plan.Findings;
import io.maskwright.core.plan.Plan;
import io.maskwright.core.plan.TablePlan;
import io.maskwright.core.rows.BatchMasker;
import io.maskwright.core.schema.ColumnName;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/** Masks every value without writing, and counts those that do not conform. */
record Scan(RunContext run, Plan plan, Snapshot snapshot, int lanes) {
    private static final String CHECK = "Scan";

    private record Tally(long count, String first) {}

    void run(Findings findings) {
        Map<ColumnName, Tally> tallies =
                new java.util.concurrent.ConcurrentSkipListMap<>(Comparator.comparing(ColumnName::toString));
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
                                (count, first) -> tallies.merge(
                                        first.column(),
                                        new Tally(count, String.valueOf(first.getMessage())),
                                        (earlier, later) ->
                                                new Tally(earlier.count() + later.count(), earlier.first())));
                    });
                });
            }
        }
        scheduler.run();
        tallies.forEach((column, tally) -> findings.fail(
                CHECK,
                String.format(
                        Locale.ROOT,
                        "%,d %s of %s %s not conform. For instance, %s",
                        tally.count(),
                        tally.count() == 1 ? "value" : "values",
                        column,
                        tally.count() == 1 ? "does" : "do",
                        tally.first())));
        findings.passUnlessFailed(
                CHECK,
                String.format(Locale.ROOT, "Every masked value of %,d rows conforms to its algorithm.", rows.get()));
    }
}
