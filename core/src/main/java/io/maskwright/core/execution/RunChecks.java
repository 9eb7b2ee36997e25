package io.maskwright.core.execution;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.SetAside;
import io.maskwright.core.connector.Target;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.verification.Counted;
import io.maskwright.core.verification.IdleMasks;
import io.maskwright.core.verification.RestoredObjects;
import java.util.List;

/** What every run checks of its loaded target, before the job's own SQL may change it. */
final class RunChecks {
    private RunChecks() {}

    static void require(Load load) {
        if (load.destination().state().afterSqlDone() && load.tables().stream().noneMatch(TableWork::loads)) {
            return;
        }
        Target target = load.destination().target();
        Scheduler counting = load.scheduler();
        load.tables()
                .forEach(work -> counting.add(
                        work.name(),
                        () -> requireCount(
                                target,
                                work.name(),
                                Contents.of(load.results(work)).rows())));
        counting.run();
        // A verification would say the same.
        if (!load.run().job().verify()) {
            load.tables().stream()
                    .flatMap(work -> IdleMasks.of(work.table(), load.results(work)).stream())
                    .forEach(idle -> load.run().say("Warning: " + idle.message()));
        }
        List<SetAside.Id> missing =
                RestoredObjects.missing(target, load.run().board().everSetAside());
        if (!missing.isEmpty()) {
            throw new MaskwrightException(missing.stream()
                            .limit(20)
                            .map(object -> RestoredObjects.describe(object).message() + "\n")
                            .collect(joining())
                    + "Something else has changed the target during the run. A restart puts that right.");
        }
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
