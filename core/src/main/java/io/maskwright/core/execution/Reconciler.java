package io.maskwright.core.execution;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.groupingBy;

import io.maskwright.core.connector.Split;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.plan.Findings;
import io.maskwright.core.plan.Plan;
import io.maskwright.core.plan.TablePlan;
import io.maskwright.core.problem.Counted;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.store.Sealer;
import io.maskwright.core.store.StoreState;
import io.maskwright.core.store.TableState;
import io.maskwright.core.store.TableState.Phase;
import io.maskwright.core.store.UnitResult;
import io.maskwright.core.workspace.Progress;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/**
 * Decides which finished work is kept. A table is kept only if the target still holds exactly its recorded units and
 * the source would give the same ones again, so the result is that of one snapshot.
 */
final class Reconciler {
    private final RunContext run;
    private final Plan plan;
    private final UnitSupply supply;
    private final Destination destination;
    private final boolean continues;
    private final Map<TableName, String> reasons = new ConcurrentHashMap<>();

    Reconciler(RunContext run, Plan plan, UnitSupply supply, Destination destination, boolean continues) {
        this.run = run;
        this.plan = plan;
        this.supply = supply;
        this.destination = destination;
        this.continues = continues;
    }

    /** @param redo the tables that the user asked for again */
    List<TableWork> reconcile(List<String> redo) {
        Map<TableName, TableWork> kept = new LinkedHashMap<>();
        plan.tables().forEach(table -> recorded(table, redo).ifPresent(work -> kept.put(table.target(), work)));
        boolean edited = destination.state().afterSqlDone();
        if (edited && kept.size() < plan.tables().size()) {
            // The statements will run again, and must not meet their own results.
            kept.keySet().forEach(table -> reasons.put(table, "after_sql has changed it"));
        } else if (!edited && !kept.isEmpty()) {
            run.board().activity("Checking finished work");
            Scheduler checking = new Scheduler(destination.target().lanes(), 1, run);
            kept.values().forEach(work -> checking.add(work.name(), () -> compareWithTarget(work)));
            checking.run();
        }
        kept.keySet().removeAll(reasons.keySet());
        // With nothing left to read, the target is that of an earlier snapshot, whatever has happened since.
        if (kept.size() < plan.tables().size() || kept.values().stream().anyMatch(TableWork::loads)) {
            compareWithSource(kept.values().stream()
                    .filter(work -> !(plan.inPlace() && work.settled()))
                    .toList());
            kept.keySet().removeAll(reasons.keySet());
        }
        report(kept.values());
        return plan.tables().stream()
                .map(table -> requireNonNullElseGet(kept.get(table.target()), () -> afresh(table)))
                .toList();
    }

    private Optional<TableWork> recorded(TablePlan table, List<String> redo) {
        StoreState state = destination.state();
        TableState recorded = state.tables().get(table.target());
        if (recorded == null
                || !continues
                || recorded.phase() == Phase.CLAIMED
                || !requireNonNull(state.header()).recordsUnits()) {
            return Optional.empty();
        }
        List<UnitResult> done = state.units().getOrDefault(table.target(), List.of());
        if (plan.inPlace() && recorded.phase() == Phase.SETTLED) {
            return Optional.of(new TableWork(table, into(table), recorded, List.of(), done, false));
        }
        List<Split> splits = run.sealer()
                .unseal(recorded.sealedSplits(), TableState.Splits.class)
                .map(TableState.Splits::all)
                .orElse(null);
        if (plan.structure().dropped().contains(table.target())) {
            reasons.put(table.target(), "it is created anew");
        } else if (redo.stream()
                .anyMatch(
                        name -> table.source().answersTo(name) || table.target().answersTo(name))) {
            reasons.put(table.target(), "that was asked for");
        } else if (!recorded.recipe().equals(run.recipe(table))) {
            reasons.put(table.target(), "its masks or columns have changed");
        } else if (splits == null || !supply.splits(table, splits).equals(splits)) {
            reasons.put(table.target(), "it is split differently now");
        } else {
            return Optional.of(new TableWork(table, into(table), recorded, Unit.of(table, splits), done, false));
        }
        return Optional.empty();
    }

    /**
     * Finds a unit whose record was lost on its way to an outside store, an unlogged table that a crash emptied, and a
     * table that someone has refreshed from production.
     */
    private void compareWithTarget(TableWork work) {
        run.board().of(work.name()).enter(Progress.Stage.CHECKING);
        TableCopy copy = work.table().copy();
        try (Transaction transaction = destination.target().begin()) {
            if (plan.inPlace() && work.settled()) {
                if (Contents.read(transaction, copy).digest() != work.state().swappedDigest()) {
                    throw new MaskwrightException("The masked columns of " + work.name()
                            + " have changed since it was masked in place, so it may"
                            + " hold clear rows. Undo that change, or restore the whole database and mask it again.");
                }
                return;
            }
            boolean intact = plan.inPlace()
                    ? transaction.count(work.into()) == work.rowsDone()
                    : Contents.read(transaction, copy).equals(Contents.of(work.done()));
            if (!intact) {
                reasons.put(work.name(), "the target does not hold exactly the recorded rows");
            }
        }
    }

    private void compareWithSource(List<TableWork> tables) {
        int lanes = Math.min(supply.lanes(), Runtime.getRuntime().availableProcessors() * 2);
        Scheduler comparing = new Scheduler(lanes, lanes, run);
        for (TableWork work : tables) {
            for (UnitResult done : work.done()) {
                comparing.add(work.name(), () -> {
                    if (!reasons.containsKey(work.name())
                            && !supply.checksum(work.units().get(done.index())).equals(done.checksum())) {
                        reasons.put(work.name(), "the source has changed");
                    }
                });
            }
        }
        comparing.run();
    }

    private void report(Collection<TableWork> kept) {
        reasons.entrySet().stream()
                .collect(groupingBy(
                        Map.Entry::getValue,
                        TreeMap::new,
                        Collectors.mapping(Map.Entry::getKey, Collectors.toCollection(TreeSet::new))))
                .forEach(
                        (reason, tables) -> run.say("Redoing " + Findings.names(tables) + ", because " + reason + "."));
        plan.targets().forEach(table -> run.board().of(table).enter(Progress.Stage.WAITING));
        kept.forEach(work -> run.board().of(work.name()).kept(work.rowsDone()));
        kept.forEach(
                work -> work.done().forEach(unit -> run.board().of(work.name()).nonConformant(unit.nonConformant())));
        long rows = kept.stream().mapToLong(TableWork::rowsDone).sum();
        if (rows > 0) {
            run.say("Keeping " + Counted.of(rows, "row that is", "rows that are") + " already loaded.");
        }
    }

    private TableWork afresh(TablePlan table) {
        List<Split> splits = supply.splits(table, null);
        TableState state = new TableState(
                table.target(), run.recipe(table), run.sealer().seal(new TableState.Splits(splits)), Phase.CLAIMED, 0);
        return new TableWork(table, into(table), state, Unit.of(table, splits), List.of(), true);
    }

    private TableName into(TablePlan table) {
        TableName name = table.target();
        return plan.inPlace() ? new TableName(name.schema(), Catalog.WORK_PREFIX + Sealer.digest(name.name())) : name;
    }
}
