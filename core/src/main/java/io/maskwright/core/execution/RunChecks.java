package io.maskwright.core.execution;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.SetAside;
import io.maskwright.core.connector.Target;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.problem.Counted;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.verification.IdleMasks;
import io.maskwright.core.verification.RestoredObjects;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** What every run checks of its loaded target, before the job's own SQL may change it. */
final class RunChecks {
    /** Counting more rows than this is a scan that would be felt. */
    private static final long MOST_ROWS_RECOUNTED = 50_000;

    private RunChecks() {}

    /** Returns the constraints, indexes and triggers that it found. */
    static List<SetAside.Id> require(Load load) {
        Target target = load.destination().target();
        // Each unit has compared the database's count of its rows with its own, which does for a large table.
        boolean confirmed = target.confirmsLoadedRows()
                && !load.run().job().inPlace()
                && load.run().job().engines().isEmpty();
        List<TableWork> counted = load.tables().stream()
                .filter(work -> !confirmed || loaded(load, work) <= MOST_ROWS_RECOUNTED)
                .toList();
        Scheduler counting = load.scheduler();
        counted.forEach(work -> counting.add(work.name(), () -> requireCount(target, work.name(), loaded(load, work))));
        counting.run();
        // A verification would say the same.
        if (!load.run().job().verify()) {
            load.tables().stream()
                    .flatMap(work -> IdleMasks.of(work.table(), load.results(work)).stream())
                    .forEach(idle -> load.run().say("Warning: " + idle.message()));
        }
        return requireRestored(target, load);
    }

    private static List<SetAside.Id> requireRestored(Target target, Load load) {
        List<SetAside.Id> present = RestoredObjects.present(
                target, load.tables().stream().map(TableWork::name).collect(toSet()));
        // What is left belongs to other tables, or is gone.
        List<SetAside.Id> missing = RestoredObjects.missing(
                target,
                load.run().board().everSetAside().stream()
                        .filter(Predicate.not(Set.copyOf(present)::contains))
                        .toList());
        if (!missing.isEmpty()) {
            throw new MaskwrightException(missing.stream()
                            .limit(20)
                            .map(object -> RestoredObjects.describe(object).message() + "\n")
                            .collect(joining())
                    + "Something else has changed the target during the run. A restart puts that right.");
        }
        return present;
    }

    private static long loaded(Load load, TableWork work) {
        return Contents.of(load.results(work)).rows();
    }

    private static void requireCount(Target target, TableName table, long loaded) {
        try (Transaction transaction = target.begin()) {
            long found = transaction.count(table);
            if (found != loaded) {
                throw new MaskwrightException(table + " holds " + Counted.of(found, "row") + ", and the run loaded "
                        + Counted.number(loaded) + ". Stop whatever else writes to the target, then restart.");
            }
        }
    }
}
