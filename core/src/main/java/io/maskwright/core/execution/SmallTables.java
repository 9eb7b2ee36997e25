package io.maskwright.core.execution;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.Chunks;
import io.maskwright.core.connector.SetAside;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.job.Job;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.store.UnitResult;
import io.maskwright.core.workspace.Progress;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Loads a job's many small tables in bundles, with their indexes in place: for such a table, commits and index builds
 * cost more than the rows. A bundle that fails leaves nothing, and its tables then go one by one, like any other.
 */
final class SmallTables {
    /** Also the fewest that are worth it. */
    private static final int PER_BUNDLE = 50;

    private static final long MOST_ROWS = 1000;
    private static final long MOST_BYTES = 1 << 20;

    private final Load load;
    private final RunContext run;
    private final Destination destination;
    private final Set<TableName> names;

    SmallTables(Load load) {
        this.load = load;
        this.run = load.run();
        this.destination = load.destination();
        Set<TableName> small = load.tables().stream()
                .filter(work -> work.startsOver() && work.units().size() <= 1)
                .filter(work -> work.table().size().rows() <= MOST_ROWS
                        && work.table().size().bytes() <= MOST_BYTES)
                .map(TableWork::name)
                .collect(toSet());
        boolean possible = destination.target().loadsInBundles()
                && !run.job().runsOnSpark()
                && run.job().tableOrder() != Job.TableOrder.LISTED;
        this.names = possible && small.size() >= PER_BUNDLE ? small : Set.of();
    }

    boolean staysInPlace(SetAside object) {
        return names.contains(object.table()) && destination.target().isPlainIndex(object);
    }

    /** Leaves out the tables that have an index or a constraint to restore before they are complete. */
    void load(Obstacles obstacles) {
        Map<TableName, List<SetAside>> indexes = obstacles.absent(SetAside.Kind.INDEX);
        Map<TableName, List<SetAside>> constraints = obstacles.absent(SetAside.Kind.CONSTRAINT);
        List<TableWork> ready = load.tables().stream()
                .filter(work -> names.contains(work.name()))
                .filter(work -> !indexes.containsKey(work.name()) && !constraints.containsKey(work.name()))
                .toList();
        Scheduler scheduler = load.scheduler();
        for (List<TableWork> bundle : Chunks.of(ready, PER_BUNDLE)) {
            scheduler.add(bundle.get(0).name(), () -> attempt(bundle)).reading();
        }
        scheduler.run();
    }

    private void attempt(List<TableWork> bundle) {
        List<Runnable> rewinds =
                bundle.stream().map(work -> run.board().of(work.name()).mark()).toList();
        boolean committing = false;
        try (Transaction transaction = destination.target().begin()) {
            List<TableWork> settled =
                    bundle.stream().map(work -> fill(transaction, work)).toList();
            committing = true;
            destination.store().commit(transaction, ledger -> {
                if (run.recordsUnits()) {
                    ledger.units(settled.stream()
                            .flatMap(work -> work.done().stream())
                            .toList());
                }
                ledger.tables(settled.stream().map(TableWork::state).toList());
            });
            settled.forEach(load::settled);
        } catch (MaskwrightException failure) {
            rewinds.forEach(Runnable::run);
            // Alone, the table at fault fails by name, and takes no other with it. But a commit may have kept the rows.
            if (Retries.worthRetrying(failure) || (committing && !StepsFailed.rowsAtFault(failure))) {
                throw failure;
            }
        }
    }

    private TableWork fill(Transaction transaction, TableWork work) {
        TableMeter meter = run.board().of(work.name());
        meter.enter(Progress.Stage.COPYING);
        List<UnitResult> results = work.units().stream()
                .map(unit ->
                        unit.write(transaction, work.into(), sink -> load.supply().stream(unit, sink), meter::loaded))
                .toList();
        transaction.settle(work.table().copy());
        return work.settledWith(results);
    }
}
