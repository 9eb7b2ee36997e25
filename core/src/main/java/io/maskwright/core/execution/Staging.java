package io.maskwright.core.execution;

import static java.util.Objects.requireNonNull;

import io.maskwright.core.connector.Carryover;
import io.maskwright.core.connector.Split;
import io.maskwright.core.plan.Findings;
import io.maskwright.core.plan.Plan;
import io.maskwright.core.plan.TablePlan;
import io.maskwright.core.remote.EnginePool;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.staging.Manifest;
import io.maskwright.core.staging.StagingArea;
import io.maskwright.core.store.UnitResult;
import io.maskwright.core.workspace.Progress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Unloads and masks every unit onto the mount, and then supplies them from there. */
final class Staging implements UnitSupply {
    private final RunContext run;
    private final StagingArea area;
    private final Manifest manifest;
    private final Map<TableName, List<Split>> splits;

    private Staging(RunContext run, StagingArea area, Manifest manifest) {
        this.run = run;
        this.area = area;
        this.manifest = manifest;
        this.splits = new HashMap<>();
        for (int i = 0; i < manifest.splits().size(); i++) {
            splits.put(
                    manifest.plan().tables().get(i).target(), manifest.splits().get(i));
        }
    }

    /** The staged copy of this very job, if all of it is there. */
    static Optional<Staging> finished(RunContext run, StagingArea area) {
        return area.manifest()
                .filter(manifest ->
                        manifest.carryover() != null && manifest.job().equals(run.jobFingerprint()))
                .map(manifest -> new Staging(run, area, manifest))
                .filter(staging ->
                        staging.units().allMatch(unit -> staging.staged(unit).isPresent()));
    }

    /** Stages what is missing, and again what the source has changed since it was staged. */
    static Staging fill(
            RunContext run,
            StagingArea area,
            Plan plan,
            SourceSupply source,
            Set<TableName> leaveOut,
            Optional<EnginePool> engines) {
        Optional<Staging> earlier = area.manifest().map(manifest -> new Staging(run, area, manifest));
        Manifest manifest = new Manifest(
                Manifest.VERSION,
                run.jobFingerprint(),
                plan,
                plan.tables().stream()
                        .map(table -> leaveOut.contains(table.target())
                                ? List.<Split>of()
                                : source.splits(
                                        table,
                                        earlier.map(staging -> staging.splits.get(table.target()))
                                                .filter(old -> !old.isEmpty())
                                                .orElse(null)))
                        .toList(),
                null);
        area.save(manifest);
        area.discardParcels();
        Staging staging = new Staging(run, area, manifest);
        run.board().activity("Staging on the mount");
        Scheduler scheduler =
                new Scheduler(source.lanes() + engines.map(EnginePool::lanes).orElse(0), source.lanes(), run);
        Set<TableName> changed = ConcurrentHashMap.newKeySet();
        scheduler.inOrder(
                plan.tables(),
                table -> staging.units(table).stream()
                        .flatMap(unit -> engines.filter(pool -> !table.masks().isEmpty())
                                .map(pool -> staging.remoteSteps(scheduler, unit, source, changed, pool))
                                .orElseGet(() -> Stream.of(scheduler
                                        .add(table.target(), () -> staging.stage(unit, source, changed))
                                        .reading())))
                        .toList());
        try {
            scheduler.run();
        } finally {
            area.discardParcels();
        }
        if (!changed.isEmpty()) {
            run.say("Staged again, because the source has changed: " + Findings.names(changed) + ".");
        }
        Manifest complete = manifest.with(source.carryover());
        area.save(complete);
        return new Staging(run, area, complete);
    }

    Plan plan() {
        return manifest.plan();
    }

    /** Shows every unit as unloaded and masked. */
    void report() {
        plan().tables()
                .forEach(table -> run.board()
                        .of(table.target())
                        .staged(units(table).stream()
                                .flatMap(unit -> staged(unit).stream())
                                .mapToLong(UnitResult::rows)
                                .sum()));
        run.board().unloadDone();
    }

    private void stage(Unit unit, UnitSupply source, Set<TableName> changed) {
        if (needsStaging(unit, source, changed)) {
            area.stage(unit.table().target(), unit.index(), recipe(unit), sink -> source.stream(unit, sink));
        }
    }

    /** Two steps, so that the source's lane is free for the next unit while an engine masks this one. */
    private Stream<Step> remoteSteps(
            Scheduler scheduler, Unit unit, SourceSupply source, Set<TableName> changed, EnginePool engines) {
        TableName table = unit.table().target();
        AtomicReference<Optional<RemoteMasking>> unloaded = new AtomicReference<>(Optional.empty());
        Step unload = scheduler
                .add(table, () -> {
                    if (needsStaging(unit, source, changed)) {
                        unloaded.set(Optional.of(new RemoteMasking(run, area, unit, source)));
                    }
                })
                .reading();
        return Stream.of(
                unload,
                scheduler
                        .add(
                                table,
                                () -> requireNonNull(unloaded.get())
                                        .ifPresent(split -> split.mask(engines, recipe(unit))))
                        .needing(List.of(unload)));
    }

    private boolean needsStaging(Unit unit, UnitSupply source, Set<TableName> changed) {
        TableMeter meter = run.board().of(unit.table().target());
        meter.enter(Progress.Stage.STAGING);
        Optional<UnitResult> earlier = staged(unit);
        if (earlier.isPresent() && earlier.get().checksum().equals(source.checksum(unit))) {
            meter.unloaded(earlier.get().rows());
            meter.masked(earlier.get().rows());
            return false;
        }
        earlier.ifPresent(stale -> changed.add(stale.table()));
        return true;
    }

    @Override
    public int lanes() {
        return Integer.MAX_VALUE;
    }

    @Override
    public List<Split> splits(TablePlan table, @Nullable List<Split> recorded) {
        return splits.getOrDefault(table.target(), List.of());
    }

    @Override
    public String checksum(Unit unit) {
        return staged(unit).map(UnitResult::checksum).orElse("");
    }

    @Override
    public UnitResult stream(Unit unit, Consumer<RowBatch> masked) {
        return area.read(unit.table().target(), unit.index(), masked);
    }

    @Override
    public Carryover carryover() {
        return requireNonNull(manifest.carryover());
    }

    private Stream<Unit> units() {
        return plan().tables().stream().flatMap(table -> units(table).stream());
    }

    private List<Unit> units(TablePlan table) {
        return Unit.of(table, splits(table, null));
    }

    private Optional<UnitResult> staged(Unit unit) {
        return area.staged(unit.table().target(), unit.index(), recipe(unit));
    }

    private String recipe(Unit unit) {
        return run.sealer()
                .fingerprint(List.of(run.recipe(unit.table()), unit.split().condition()));
    }
}
