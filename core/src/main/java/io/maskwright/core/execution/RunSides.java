package io.maskwright.core.execution;

import static java.util.Objects.requireNonNull;

import io.maskwright.core.connector.Snapshot;
import io.maskwright.core.connector.Source;
import io.maskwright.core.connector.Split;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.Target;
import io.maskwright.core.plan.Findings;
import io.maskwright.core.plan.Plan;
import io.maskwright.core.plan.TablePlan;
import io.maskwright.core.plan.UnitRewriter;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.verification.Sides;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gives a verification the run's own way of reading and scheduling. */
final class RunSides implements Sides {
    private final RunContext run;
    private final Plan plan;
    private final Databases databases;
    private final boolean ownSnapshot;
    private @Nullable SourceSupply supply;

    /** @param own the supply from which the run has copied, if it may still be open */
    RunSides(RunContext run, Plan plan, Databases databases, @Nullable SourceSupply own) {
        this.run = run;
        this.plan = plan;
        this.databases = databases;
        this.ownSnapshot = own != null && databases.snapshotAlive();
        this.supply = ownSnapshot ? own : null;
    }

    @Override
    public Target target() {
        return databases.target();
    }

    @Override
    public int openSource() {
        if (supply == null) {
            databases.closeSource();
            requireSameTables(databases.source().catalog());
            int lanes = databases.source().lanes();
            supply = new SourceSupply(run, plan, databases.openSnapshot(plan), lanes);
        }
        return supply.lanes();
    }

    private void requireSameTables(Catalog now) {
        List<TableName> changed = plan.copiesWithRows().stream()
                .map(TableCopy::source)
                .filter(table -> !now.table(table.name()).map(Table::columns).equals(Optional.of(table.columns())))
                .map(Table::name)
                .toList();
        if (!changed.isEmpty()) {
            throw new MaskwrightException("The structure of " + Findings.names(changed) + " has changed since.");
        }
    }

    @Override
    public boolean underRunSnapshot() {
        return ownSnapshot;
    }

    @Override
    public List<Split> splits(TablePlan table, List<Split> recorded) {
        return requireNonNull(supply).splits(table, recorded.isEmpty() ? null : recorded);
    }

    @Override
    public String readSource(TablePlan table, Split split, Consumer<RowBatch> sink) {
        return requireNonNull(supply).read(new Unit(table, 0, 1, split), sink).checksum();
    }

    @Override
    public Source releaseSource() {
        if (supply != null) {
            databases.closeSource();
            supply = null;
        }
        return databases.source();
    }

    @Override
    public Snapshot freshView(List<TableCopy> copies) {
        Source source = releaseSource();
        return plan.subset() == null ? source.snapshot(copies) : databases.openSubset(plan);
    }

    @Override
    public void inParallel(int lanes, List<Task> tasks) {
        Scheduler scheduler = new Scheduler(lanes, lanes, run);
        tasks.forEach(task -> scheduler.add(task.table(), task.work()));
        scheduler.run();
    }

    @Override
    public void overlap(Consumer<Consumer<RowBatch>> reader, Consumer<RowBatch> sink) {
        try (Handoff handoff = new Handoff(batch -> UnitRewriter.inTurn(batch, sink))) {
            reader.accept(handoff);
            handoff.drain();
        }
    }

    @Override
    public void beside(Runnable work, Runnable other) {
        try (Handoff handoff = new Handoff(unused -> other.run())) {
            handoff.accept(new RowBatch(0));
            work.run();
            handoff.drain();
        }
    }

    @Override
    public void announce(String activity) {
        run.board().activity(activity);
    }
}
