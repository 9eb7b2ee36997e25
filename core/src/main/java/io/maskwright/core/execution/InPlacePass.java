package io.maskwright.core.execution;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.SetAside;
import io.maskwright.core.connector.SetAside.Kind;
import io.maskwright.core.connector.SwappingTransaction;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.plan.Plan;
import io.maskwright.core.plan.TablePlan;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.store.TableState;
import io.maskwright.core.store.UnitResult;
import io.maskwright.core.workspace.Progress;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/**
 * Masks tables where they are. The masked rows are first loaded into a shadow table, unit by unit as in a copy. One
 * transaction then swaps them in, so a table is always either all clear or all masked, no permuted key meets an old
 * one, and no dead row keeps a clear value.
 */
final class InPlacePass {
    private final Load load;
    private final RunContext run;
    private final Destination destination;
    private final Runnable sourceDone;

    /** If so, the swap can only delete and insert: indexes stay, and everything else comes before or after it. */
    private final boolean ddlCommits;

    private final Set<TableName> swapped = ConcurrentHashMap.newKeySet();

    /** @param sourceDone lets go of the snapshot, whose locks would block the swaps */
    InPlacePass(Load load, Runnable sourceDone) {
        this.load = load;
        this.run = load.run();
        this.destination = load.destination();
        this.sourceDone = sourceDone;
        this.ddlCommits = destination.target().ddlCommits();
    }

    /** Masks every value without writing, so that bad data refuses the job while the database is still whole. */
    static void rehearse(RunContext run, Plan plan, UnitSupply supply, Set<TableName> started) {
        run.board().activity("Masking every value without writing");
        Scheduler scheduler = new Scheduler(supply.lanes(), supply.lanes(), run);
        for (TablePlan table : plan.tables().stream()
                .filter(table -> !started.contains(table.target()))
                .toList()) {
            Unit.of(table, supply.splits(table, null))
                    .forEach(unit -> scheduler.add(table.target(), () -> {
                        run.board().of(table.target()).enter(Progress.Stage.CHECKING);
                        supply.stream(unit, batch -> {});
                    }));
        }
        scheduler.run();
    }

    void run() {
        load.begin();
        load.tables().stream().filter(TableWork::settled).forEach(work -> swapped.add(work.name()));
        load.clear((transaction, work) ->
                ((SwappingTransaction) transaction).createShadow(work.table().copy(), work.into()));
        Scheduler loading = load.scheduler();
        load.addUnits(loading, run.board()::loadDone);
        try {
            loading.run();
        } catch (StepsFailed failed) {
            if (failed.rowsAtFault()) {
                giveUp(Obstacles.setAside(run.board(), destination, List.of(), object -> false));
            }
            throw failed;
        }
        sourceDone.run();
        run.board().activity("Swapping the masked rows in");
        Set<TableName> clear = load.tables().stream()
                .map(TableWork::name)
                .filter(table -> !swapped.contains(table))
                .collect(toSet());
        Obstacles obstacles = Obstacles.setAside(
                run.board(),
                destination,
                clear,
                object -> (object.kind() == Kind.FOREIGN_KEY || (ddlCommits && object.kind() == Kind.TRIGGER))
                        && !Collections.disjoint(object.tables(), clear));
        try {
            schedule(obstacles, clear).run();
        } catch (StepsFailed failed) {
            if (failed.rowsAtFault()) {
                giveUp(obstacles);
            }
            throw failed;
        }
        if (ddlCommits) {
            load.tables().forEach(this::tidy);
            obstacles.absent(Kind.TRIGGER).values().forEach(obstacles::restore);
        }
        load.tables().forEach(work -> run.board().of(work.name()).enter(Progress.Stage.DONE));
        load.finish();
    }

    /** Tables whose constraints could reject the masked rows go first, while the job can still be corrected. */
    private Scheduler schedule(Obstacles obstacles, Set<TableName> clear) {
        Map<TableName, List<SetAside>> own = ddlCommits
                ? Map.of()
                : destination.target().obstacles(clear, load.large()).stream().collect(groupingBy(SetAside::table));
        Map<Boolean, List<TableWork>> byRisk = load.tables().stream()
                .filter(work -> clear.contains(work.name()))
                .collect(Collectors.partitioningBy(work -> work.table().copy().target().constraints().stream()
                        .anyMatch(rule -> !Collections.disjoint(
                                rule.columns(), work.table().copy().masked()))));
        Scheduler scheduler = load.scheduler();
        Map<TableName, List<Step>> swaps = new HashMap<>();
        for (boolean risky : List.of(true, false)) {
            // One step stands for all the earlier ones, or each later swap would have to know each of them.
            List<Step> earlier = swaps.keySet().stream()
                    .limit(1)
                    .map(table -> scheduler
                            .add(table, () -> {})
                            .needing(swaps.values().stream()
                                    .flatMap(List::stream)
                                    .toList()))
                    .toList();
            for (TableWork work : byRisk.getOrDefault(risky, List.of())) {
                Runnable swap = () -> load.explained(work, () -> swap(work, own.getOrDefault(work.name(), List.of())));
                swaps.put(work.name(), List.of(scheduler.add(work.name(), swap).needing(earlier)));
            }
        }
        load.addForeignKeys(scheduler, obstacles, swaps);
        return scheduler;
    }

    private void swap(TableWork work, List<SetAside> objects) {
        run.board().of(work.name()).enter(Progress.Stage.POST_LOAD);
        TableCopy copy = work.table().copy();
        Map<Boolean, List<SetAside>> restored = Obstacles.inRestoreOrder(objects).stream()
                .collect(Collectors.partitioningBy(object -> object.kind() == Kind.TRIGGER));
        try (SwappingTransaction transaction =
                (SwappingTransaction) destination.target().begin()) {
            transaction.lock(work.name());
            Obstacles.remove(transaction, Obstacles.inRemovalOrder(objects));
            requireUnchanged(transaction, work);
            transaction.replaceRows(copy, work.into());
            restore(transaction, restored.getOrDefault(false, List.of()));
            if (!ddlCommits) {
                transaction.drop(work.into());
                transaction.settle(copy);
            }
            long digest = Contents.read(transaction, copy).digest();
            restore(transaction, restored.getOrDefault(true, List.of()));
            destination.store().commit(transaction, ledger -> {
                ledger.table(work.state().swapped(digest));
                ledger.maskedInPlace(work.name(), true);
            });
            swapped.add(work.name());
        } catch (Changed changed) {
            destination.store().write(ledger -> ledger.table(work.state().in(TableState.Phase.CLAIMED)));
            throw new DatabaseFailure(
                    DatabaseFailure.Kind.TRANSIENT, "Another session changed its rows while they were being masked.");
        }
    }

    private void tidy(TableWork work) {
        try (SwappingTransaction transaction =
                (SwappingTransaction) destination.target().begin()) {
            transaction.drop(work.into());
            transaction.purge(work.name());
            transaction.settle(work.table().copy());
            transaction.commit();
        }
    }

    private static final class Changed extends RuntimeException {}

    /** A row written since the snapshot would be lost in the swap. */
    private void requireUnchanged(SwappingTransaction transaction, TableWork work) {
        for (UnitResult done : load.results(work)) {
            Unit unit = work.units().get(done.index());
            RowChecksum now = new RowChecksum();
            transaction.read(work.table().copy(), unit.split(), now);
            if (!now.result(unit, run.sealer()).checksum().equals(done.checksum())) {
                throw new Changed();
            }
        }
    }

    private static void restore(Transaction transaction, List<SetAside> objects) {
        transaction.execute(
                objects.stream().flatMap(object -> object.restore().stream()).toList());
    }

    /** The masks must change, so the tables that are still clear count as not started. */
    private void giveUp(Obstacles obstacles) {
        for (TableWork work : load.tables().stream()
                .filter(work -> !swapped.contains(work.name()))
                .toList()) {
            try (Transaction transaction = destination.target().begin()) {
                transaction.drop(work.into());
                destination.store().commit(transaction, ledger -> ledger.forget(work.name()));
            }
        }
        if (swapped.isEmpty()) {
            obstacles.absent().forEach(key -> obstacles.restore(List.of(key)));
            run.say("No table was masked: each keeps its rows and its constraints.");
        }
    }
}
