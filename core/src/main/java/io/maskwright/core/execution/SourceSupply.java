package io.maskwright.core.execution;

import io.maskwright.core.connector.Carryover;
import io.maskwright.core.connector.Snapshot;
import io.maskwright.core.connector.Split;
import io.maskwright.core.plan.Plan;
import io.maskwright.core.plan.TablePlan;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.store.UnitResult;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads units under one snapshot and masks them. */
final class SourceSupply implements UnitSupply {
    private record Key(TableName table, Split split) {}

    private final RunContext run;
    private final Plan plan;
    private final Snapshot snapshot;
    private final int lanes;
    private final Throttle throttle;
    private final Map<Key, String> checksums = new ConcurrentHashMap<>();

    SourceSupply(RunContext run, Plan plan, Snapshot snapshot, int lanes) {
        this.run = run;
        this.plan = plan;
        this.snapshot = snapshot;
        this.lanes = lanes;
        this.throttle = new Throttle(run.job().sourceConfigs().maxRowsPerSecond(), run.cancellation());
    }

    @Override
    public int lanes() {
        return lanes;
    }

    @Override
    public List<Split> splits(TablePlan table, @Nullable List<Split> recorded) {
        if (table.leftEmpty()) {
            return List.of();
        }
        return recorded != null && recorded.stream().allMatch(split -> snapshot.serves(table.copy(), split))
                ? recorded
                : snapshot.split(table.copy(), table.splitCount(), table.filterKey());
    }

    @Override
    public String checksum(Unit unit) {
        String known = checksums.get(new Key(unit.table().target(), unit.split()));
        return known != null ? known : read(unit, batch -> {}).checksum();
    }

    @Override
    public UnitResult stream(Unit unit, Consumer<RowBatch> masked) {
        TableMeter meter = run.board().of(unit.table().target());
        return unit.mask(
                run.key(),
                sink -> read(unit, batch -> {
                    meter.unloaded(batch.rows());
                    sink.accept(batch);
                }),
                masked.andThen(batch -> meter.masked(batch.rows())));
    }

    @Override
    public Carryover carryover() {
        return snapshot.carryover(plan.copiesWithRows());
    }

    /** The unit's rows as the source has them. */
    UnitResult read(Unit unit, Consumer<RowBatch> sink) {
        RowChecksum checksum = new RowChecksum();
        snapshot.read(unit.table().copy(), unit.split(), batch -> {
            checksum.accept(batch);
            sink.accept(batch);
            throttle.pay(batch.rows());
        });
        UnitResult result = checksum.result(unit, run.sealer());
        checksums.put(new Key(unit.table().target(), unit.split()), result.checksum());
        return result;
    }
}
