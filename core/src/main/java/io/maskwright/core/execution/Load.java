package io.maskwright.core.execution;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.Carryover;
import io.maskwright.core.connector.Chunks;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.SetAside;
import io.maskwright.core.connector.Structure;
import io.maskwright.core.connector.Target;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.plan.Drift;
import io.maskwright.core.plan.Plan;
import io.maskwright.core.plan.TablePlan;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.store.Header;
import io.maskwright.core.store.StoreState;
import io.maskwright.core.store.TableState.Phase;
import io.maskwright.core.store.UnitResult;
import io.maskwright.core.workspace.Progress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/** The steps that a copy and a run in place share: recording what will be done, loading units, and the last touches. */
final class Load {
    private final RunContext run;
    private final Plan plan;
    private final UnitSupply supply;
    private final Destination destination;
    private final List<TableWork> tables;
    private final Optional<SparkCluster> cluster;
    private final Header header;
    private final Carryover carryover;
    private final Map<TableName, List<UnitResult>> results = new ConcurrentHashMap<>();

    Load(
            RunContext run,
            Plan plan,
            UnitSupply supply,
            Destination destination,
            List<TableWork> tables,
            String token,
            Optional<SparkCluster> cluster) {
        this.cluster = cluster;
        this.run = run;
        this.plan = plan;
        this.supply = supply;
        this.destination = destination;
        this.tables = tables;
        Header earlier = destination.state().header();
        this.header = new Header(
                Header.VERSION,
                token,
                run.job().name(),
                run.key().fingerprint(),
                plan.inPlace(),
                run.recordsUnits(),
                earlier == null
                        ? destination.target().holdsDeletedRows()
                        : earlier.scrub() || tables.stream().anyMatch(TableWork::startsOver));
        // In place the first reading stands: by a later one, some tables are masked.
        boolean stale = !destination.state().startedInPlace() && tables.stream().anyMatch(TableWork::loads);
        this.carryover = Optional.ofNullable(stale ? null : destination.state().sealedCarryover())
                .flatMap(text -> run.sealer().unseal(text, Carryover.class))
                .orElseGet(supply::carryover);
        tables.forEach(work -> results.put(work.name(), new CopyOnWriteArrayList<>(work.done())));
    }

    RunContext run() {
        return run;
    }

    Destination destination() {
        return destination;
    }

    List<TableWork> tables() {
        return tables;
    }

    List<UnitResult> results(TableWork work) {
        return requireNonNull(results.get(work.name()));
    }

    /** The tables that are worth several units. */
    Set<TableName> large() {
        return plan.tables().stream()
                .filter(table -> table.splitCount() > 1)
                .map(TablePlan::target)
                .collect(toSet());
    }

    Scheduler scheduler() {
        int lanes = destination.target().lanes();
        // A table that Spark loads takes none of this process's connections.
        return cluster.isPresent()
                ? new Scheduler(lanes + SparkCluster.TABLES_AT_ONCE, SparkCluster.TABLES_AT_ONCE, lanes, run)
                : new Scheduler(lanes, supply.lanes(), run);
    }

    /** The first write: the store, with a claim on each table that will be emptied. Then the missing tables. */
    void begin() {
        run.board().loadStarted();
        StoreState state = destination.state();
        // A plan from a mount, or from before a lost connection, may be older than the tables that it would create.
        boolean created = state.header() != null
                && state.header().token().equals(header.token())
                && plan.tables().stream()
                        .allMatch(table -> destination
                                .catalog()
                                .table(table.target())
                                .filter(existing -> Drift.differences(
                                                table.copy().target(), existing)
                                        .isEmpty())
                                .isPresent());
        Structure structure = requireNonNullElse(state.structure(), created ? Structure.NONE : plan.structure());
        destination.target().initialise(structure.settings());
        destination.store().write(ledger -> {
            ledger.begin(header);
            ledger.carryover(run.sealer().seal(carryover));
            if (!structure.steps().isEmpty()) {
                ledger.structure(structure);
            }
            for (TableWork work : tables.stream().filter(TableWork::startsOver).toList()) {
                ledger.table(work.state());
                if (state.units().containsKey(work.name())) {
                    ledger.forgetUnits(work.name());
                }
            }
            if (state.afterSqlDone() && tables.stream().anyMatch(TableWork::loads)) {
                ledger.afterSqlDone(false);
            }
        });
        new StructureSteps(run, destination, structure, state.structure() != null).apply();
    }

    /** Makes each table that starts over ready for its first unit. */
    void clear(BiConsumer<Transaction, TableWork> clearing) {
        for (List<TableWork> chunk :
                Chunks.of(tables.stream().filter(TableWork::startsOver).toList(), Obstacles.PER_TRANSACTION)) {
            try (Transaction transaction = destination.target().begin()) {
                chunk.forEach(work -> clearing.accept(transaction, work));
                destination
                        .store()
                        .commit(
                                transaction,
                                ledger -> chunk.forEach(work -> {
                                    ledger.table(work.state().in(Phase.LOADING));
                                    if (destination.state().maskedInPlace().contains(work.name())) {
                                        ledger.maskedInPlace(work.name(), false);
                                    }
                                }));
            }
        }
    }

    /** Adds steps for the units that are not loaded yet, and calls back when the last of them all has committed. */
    Map<TableName, List<Scheduler.Step>> addUnits(Scheduler scheduler, Runnable allLoaded) {
        Map<TableName, TableWork> byName = tables.stream().collect(toMap(TableWork::name, work -> work));
        AtomicInteger left = new AtomicInteger();
        Map<TableName, List<Scheduler.Step>> steps = new HashMap<>();
        Function<TableWork, List<Runnable>> loads = loads();
        Runnable finished = () -> {
            cluster.ifPresent(SparkCluster::release);
            allLoaded.run();
        };
        run.board().activity("Copying");
        scheduler.inOrder(plan.tables(), table -> {
            TableWork work = requireNonNull(byName.get(table.target()));
            List<Scheduler.Step> units = loads.apply(work).stream()
                    .map(load -> scheduler
                            .add(work.name(), () -> {
                                explained(work, load);
                                if (results(work).size() == work.units().size()) {
                                    run.board().of(work.name()).enter(Progress.Stage.POST_LOAD);
                                }
                                if (left.decrementAndGet() == 0) {
                                    finished.run();
                                }
                            })
                            .reading())
                    .toList();
            left.addAndGet(units.size());
            steps.put(work.name(), units);
            return units;
        });
        if (left.get() == 0) {
            finished.run();
        }
        return steps;
    }

    /** What loads a table's pending units: a step for each, or one Spark job for all. */
    private Function<TableWork, List<Runnable>> loads() {
        if (cluster.isEmpty()) {
            return work -> work.pending().stream()
                    .<Runnable>map(unit -> () -> load(work, unit))
                    .toList();
        }
        BiConsumer<TableWork, Consumer<UnitResult>> spark = cluster.get().loader(destination.store());
        return work -> work.pending().isEmpty()
                ? List.of()
                : List.of(() -> spark.accept(work, result -> loaded(work, result)));
    }

    private void loaded(TableWork work, UnitResult result) {
        results(work).add(result);
        run.board().of(work.name()).nonConformant(result.nonConformant());
    }

    private void load(TableWork work, Unit unit) {
        TableMeter meter = run.board().of(work.name());
        meter.enter(Progress.Stage.COPYING);
        AtomicLong uncommitted = new AtomicLong();
        try (Transaction transaction = destination.target().begin()) {
            UnitResult result = unit.write(transaction, work.into(), sink -> supply.stream(unit, sink), rows -> {
                uncommitted.addAndGet(rows);
                meter.loaded(rows);
            });
            if (run.recordsUnits()) {
                destination.store().commit(transaction, ledger -> ledger.unit(result));
            } else {
                transaction.commit();
            }
            uncommitted.set(0);
            loaded(work, result);
        } finally {
            meter.loaded(-uncommitted.get());
        }
    }

    /** Runs work on a table, and names that table and its masks if the database rejects its rows. */
    void explained(TableWork work, Runnable step) {
        try {
            step.run();
        } catch (DatabaseFailure failure) {
            throw new DatabaseFailure(
                    failure.kind(),
                    work.name() + ": " + failure.getMessage()
                            + (failure.kind() == DatabaseFailure.Kind.REJECTED_ROWS
                                    ? work.table().blame(failure.constraint())
                                    : ""));
        }
    }

    /** Adds a step for each foreign key, after the steps that complete its two tables. */
    void addForeignKeys(Scheduler scheduler, Obstacles obstacles, Map<TableName, List<Scheduler.Step>> completing) {
        Map<TableName, TableWork> byName = tables.stream().collect(toMap(TableWork::name, work -> work));
        obstacles
                .absent(SetAside.Kind.FOREIGN_KEY)
                .forEach((table, keys) -> keys.forEach(key -> {
                    Runnable restore = () -> obstacles.restore(List.of(key));
                    TableWork work = byName.get(table);
                    scheduler
                            .add(table, work == null ? restore : () -> explained(work, restore))
                            .needing(key.tables().stream()
                                    .flatMap(end -> completing.getOrDefault(end, List.of()).stream())
                                    .toList())
                            .locking(key.tables());
                }));
    }

    /** Sequences, views, the job's own SQL, and the removal of what replaced rows left behind. */
    void finish() {
        run.board().activity("Finishing");
        RunChecks.require(this);
        tables.forEach(work -> work.table()
                .nonConformant(run.board().of(work.name()).snapshot().nonConformant())
                .forEach(run::say));
        Target target = destination.target();
        target.finish(plan.copies(), carryover, run::say);
        boolean ranBefore =
                destination.state().afterSqlDone() && tables.stream().noneMatch(TableWork::loads);
        if (!run.job().afterSql().isEmpty() && !ranBefore) {
            try (Transaction transaction = target.begin()) {
                transaction.executeAsWritten(run.job().afterSql());
                destination.store().commit(transaction, ledger -> ledger.afterSqlDone(true));
            } catch (DatabaseFailure failure) {
                throw new DatabaseFailure(failure.kind(), "after_sql: " + failure.getMessage());
            }
        }
        if (header.scrub()) {
            target.scrub(plan.copies(), run::say);
        }
    }
}
