package io.maskwright.core.execution;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.Chunks;
import io.maskwright.core.connector.SetAside;
import io.maskwright.core.connector.SetAside.Kind;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.store.TableState;
import io.maskwright.core.workspace.Progress;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Loads the target's tables bare, and builds each one's indexes while the others are still loading. */
final class CopyPass {
    private final Load load;
    private final RunContext run;
    private final Destination destination;
    private final Runnable sourceDone;

    /** @param sourceDone called once the last unit has been read */
    CopyPass(Load load, Runnable sourceDone) {
        this.load = load;
        this.run = load.run();
        this.destination = load.destination();
        this.sourceDone = sourceDone;
    }

    void run() {
        load.begin();
        run.board().activity("Setting constraints and indexes aside");
        Set<TableName> all =
                load.tables().stream().map(TableWork::name).collect(Collectors.toCollection(LinkedHashSet::new));
        List<TableName> dropped = droppedFromJob(all);
        Set<TableName> changing = load.tables().stream()
                .filter(TableWork::loads)
                .map(TableWork::name)
                .collect(Collectors.toCollection(HashSet::new));
        changing.addAll(dropped);
        all.addAll(dropped);
        SmallTables small = new SmallTables(load);
        Obstacles obstacles = Obstacles.setAside(
                run.board(),
                destination.reread(),
                all,
                load.large(),
                object -> object.kind() == Kind.TRIGGER
                        ? all.contains(object.table())
                        : !Collections.disjoint(object.tables(), changing) && !small.staysInPlace(object));
        for (TableName table : dropped) {
            try (Transaction transaction = destination.target().begin()) {
                transaction.empty(table);
                destination.store().commit(transaction, ledger -> ledger.forget(table));
            }
            run.say("Emptied " + table + ", which the job no longer copies.");
        }
        // A table that this run has just created has nothing to remove.
        load.clear((transaction, work) -> {
            if (destination.catalog().tables().containsKey(work.name())
                    || destination.state().tables().containsKey(work.name())) {
                transaction.empty(work.name());
            }
        });
        run.board().activity("Copying");
        small.load(obstacles);
        Scheduler scheduler = schedule(obstacles);
        try {
            scheduler.run();
        } catch (StepsFailed failed) {
            if (!failed.worthRetrying()) {
                complete(obstacles, table -> !scheduler.failed(table));
            }
            throw failed;
        }
        complete(obstacles, table -> true);
        load.finish();
    }

    /** Tables that an earlier attempt wrote and the corrected job leaves out. */
    private List<TableName> droppedFromJob(Set<TableName> inJob) {
        return destination.state().tables().keySet().stream()
                .filter(table -> !inJob.contains(table) && destination.state().emptied(table))
                .filter(destination.catalog().tables()::containsKey)
                .toList();
    }

    private Scheduler schedule(Obstacles obstacles) {
        Scheduler scheduler = load.scheduler();
        Map<TableName, List<Step>> units = load.addUnits(scheduler, () -> {
            sourceDone.run();
            run.board().loadDone();
        });
        Map<TableName, List<SetAside>> indexes = obstacles.absent(Kind.INDEX);
        Map<TableName, List<SetAside>> constraints = obstacles.absent(Kind.CONSTRAINT);
        Map<TableName, List<Step>> settled = new HashMap<>();
        for (TableWork work : load.tables()) {
            List<Step> loaded = units.getOrDefault(work.name(), List.of());
            List<Step> built = requireNonNullElse(indexes.remove(work.name()), List.<SetAside>of()).stream()
                    .map(index -> scheduler
                            .add(work.name(), () -> postLoad(work, () -> obstacles.restore(List.of(index))))
                            .needing(loaded))
                    .toList();
            List<SetAside> own = requireNonNullElse(constraints.remove(work.name()), List.of());
            settled.put(
                    work.name(),
                    List.of(scheduler
                            .add(work.name(), () -> postLoad(work, () -> settle(work, own)))
                            .needing(loaded)
                            .needing(built)));
        }
        // What is left belongs to tables that are no longer in the job.
        Stream.of(indexes, constraints).forEach(byTable -> byTable.values().forEach(obstacles::restore));
        load.addForeignKeys(scheduler, obstacles, settled);
        return scheduler;
    }

    private void postLoad(TableWork work, Runnable step) {
        run.board().postLoadStarted();
        run.board().of(work.name()).enter(Progress.Stage.POST_LOAD);
        load.explained(work, step);
    }

    private void settle(TableWork work, List<SetAside> constraints) {
        if (work.settled() && constraints.isEmpty()) {
            return;
        }
        try (Transaction transaction = destination.target().begin()) {
            transaction.execute(constraints.stream()
                    .flatMap(constraint -> constraint.restore().stream())
                    .toList());
            transaction.settle(work.table().copy());
            destination
                    .store()
                    .commit(transaction, ledger -> ledger.table(work.state().in(TableState.Phase.SETTLED)));
        }
        constraints.forEach(run.board()::restored);
    }

    /** Triggers come last: forced row security, which goes with them, would hide rows from the steps before. */
    private void complete(Obstacles obstacles, Predicate<TableName> finished) {
        List<SetAside> triggers = obstacles.absent().stream()
                .filter(object -> object.kind() == Kind.TRIGGER && finished.test(object.table()))
                .toList();
        Chunks.of(triggers, Obstacles.PER_TRANSACTION).forEach(obstacles::restore);
        load.tables().stream()
                .map(TableWork::name)
                .filter(finished)
                .forEach(table -> run.board().of(table).enter(Progress.Stage.DONE));
    }
}
