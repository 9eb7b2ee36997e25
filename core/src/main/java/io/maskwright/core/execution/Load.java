package io.maskwright.core.execution;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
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
import io.maskwright.core.verification.RestoredObjects;
import io.maskwright.core.workspace.Progress;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The steps that a copy and a run in place share: recording what will be done, loading units, and the last touches. */
final class Load {
    private final RunContext run;
    private final Plan plan;

    private final UnitSupply supply;
    private final Destination destination;
    private final Map<TableName, TableWork> tables = new LinkedHashMap<>();
    private final UnitLoader loader;
    private final Header header;
    private final Carryover carryover;
    private final Map<TableName, List<UnitResult>> results = new ConcurrentHashMap<>();
    private List<SetAside.Id> objects = List.of();

    Load(
            RunContext run,
            Plan plan,
            UnitSupply supply,
            Destination destination,
            List<TableWork> tables,
            String token,
            UnitLoader loader) {
        this.loader = loader;
        this.run = run;
        this.plan = plan;

        this.supply = supply;
        this.destination = destination;
        tables.forEach(work -> this.tables.put(work.name(), work));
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

    UnitSupply supply() {
        return supply;
    }

    synchronized List<TableWork> tables() {
        return List.copyOf(tables.values());
    }

    private synchronized @Nullable TableWork table(TableName name) {
        return tables.get(name);
    }

    /** Takes note of a table that was loaded and completed in one go. */
    synchronized void settled(TableWork work) {
        tables.put(work.name(), work);
        work.done().forEach(result -> loaded(work, result));
        run.board().of(work.name()).enter(Progress.Stage.POST_LOAD);
    }

    List<UnitResult> results(TableWork work) {
        return requireNonNull(results.get(work.name()));
    }

    /** The constraints, indexes and triggers of the finished target. */
    List<SetAside.Id> objects() {
        return objects;
    }

    /** The tables that are worth several units. */
    Set<TableName> large() {
        return plan.tables().stream()
                .filter(table -> table.splitCount() > 1)
                .map(TablePlan::target)
                .collect(toSet());
    }

    Scheduler scheduler() {
        return loader.scheduler();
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
            ledger.tables(startingOver().stream().map(TableWork::state).toList());
            startingOver().stream()
                    .map(TableWork::name)
                    .filter(state.units()::containsKey)
                    .forEach(ledger::forgetUnits);
            if (state.afterSqlDone() && tables().stream().anyMatch(TableWork::loads)) {
                ledger.afterSqlDone(false);
            }
        });
        new StructureSteps(run, destination, structure, state.structure() != null).apply();
    }

    /** Makes each table that starts over ready for its first unit. */
    void clear(BiConsumer<Transaction, TableWork> clearing) {
        for (List<TableWork> chunk : Chunks.of(startingOver(), Obstacles.PER_TRANSACTION)) {
            try (Transaction transaction = destination.target().begin()) {
                chunk.forEach(work -> clearing.accept(transaction, work));
                destination.store().commit(transaction, ledger -> {
                    ledger.tables(chunk.stream()
                            .map(work -> work.state().in(Phase.LOADING))
                            .toList());
                    chunk.stream()
                            .map(TableWork::name)
                            .filter(destination.state().maskedInPlace()::contains)
                            .forEach(table -> ledger.maskedInPlace(table, false));
                });
            }
        }
    }

    private List<TableWork> startingOver() {
        return tables().stream().filter(TableWork::startsOver).toList();
    }

    /** Adds steps for the units that are not loaded yet, and calls back when the last of them all has committed. */
    Map<TableName, List<Step>> addUnits(Scheduler scheduler, Runnable allLoaded) {

        AtomicInteger left = new AtomicInteger();
        Map<TableName, List<Step>> steps = new HashMap<>();
        Function<TableWork, List<Runnable>> loads = loader.open(this::loaded);
        Runnable finished = () -> {
            loader.done();
            allLoaded.run();
        };
        run.board().activity("Copying");
        scheduler.inOrder(plan.tables(), table -> {
            TableWork work = requireNonNull(table(table.target()));
            List<Step> units = loads.apply(work).stream()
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

    private void loaded(TableWork work, UnitResult result) {
        results(work).add(result);
        run.board().of(work.name()).nonConformant(result.nonConformant());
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
    void addForeignKeys(Scheduler scheduler, Obstacles obstacles, Map<TableName, List<Step>> completing) {

        obstacles
                .absent(SetAside.Kind.FOREIGN_KEY)
                .forEach((table, keys) -> keys.forEach(key -> {
                    Runnable restore = () -> obstacles.restore(List.of(key));
                    TableWork work = table(table);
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
        boolean ranBefore =
                destination.state().afterSqlDone() && tables().stream().noneMatch(TableWork::loads);
        List<SetAside.Id> found = ranBefore ? List.of() : RunChecks.require(this);
        tables().forEach(work -> work.table()
                .nonConformant(run.board().of(work.name()).snapshot().nonConformant())
                .forEach(run::say));
        Target target = destination.target();
        target.finish(plan.copies(), carryover, run::say);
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
        // The job's own SQL may have dropped some.
        objects = ranBefore || !run.job().afterSql().isEmpty()
                ? RestoredObjects.present(target, Set.copyOf(plan.targets()))
                : found;
    }
}
