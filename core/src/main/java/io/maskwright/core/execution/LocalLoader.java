package io.maskwright.core.execution;

import io.maskwright.core.connector.Transaction;
import io.maskwright.core.store.UnitResult;
import io.maskwright.core.workspace.Progress;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Loads each unit in a transaction of this process, which commits its rows together with their record. */
record LocalLoader(RunContext run, UnitSupply supply, Destination destination) implements UnitLoader {
    @Override
    public Scheduler scheduler() {
        return new Scheduler(destination.target().lanes(), supply.lanes(), run);
    }

    @Override
    public Function<TableWork, List<Runnable>> open(BiConsumer<TableWork, UnitResult> committed) {
        return work -> work.pending().stream()
                .<Runnable>map(unit -> () -> committed.accept(work, load(work, unit)))
                .toList();
    }

    private UnitResult load(TableWork work, Unit unit) {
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
            return result;
        } finally {
            meter.loaded(-uncommitted.get());
        }
    }
}
