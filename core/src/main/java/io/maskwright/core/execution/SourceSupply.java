package io.maskwright.core.execution;

import io.maskwright.core.connector.Carryover;
import io.maskwright.core.connector.Connectors;
import io.maskwright.core.connector.Snapshot;
import io.maskwright.core.connector.Split;
import io.maskwright.core.plan.Plan;
import io.maskwright.core.plan.TablePlan;
import io.maskwright.core.rows.BatchMasker;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.rows.RowFormat;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.store.UnitResult;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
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
    private final Object largeBatchTurn = new Object();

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
        TablePlan table = unit.table();
        RowFormat format = Connectors.format(table.copy().format());
        BatchMasker masker = table.masker(format, run.key(), unit.place());
        UnaryOperator<RowBatch> converter = table.converter(format, unit.place());
        TableMeter meter = run.board().of(table.target());
        try (Handoff masking = new Handoff(batch -> {
            if (batch.size() < Handoff.LARGE_BYTES) {
                masked.accept(converter.apply(masker.mask(batch)));
            } else {
                // Masking needs several copies of a value, so the lanes take turns with large ones.
                synchronized (largeBatchTurn) {
                    masked.accept(converter.apply(masker.mask(batch)));
                }
            }
            meter.masked(batch.rows());
        })) {
            UnitResult result = read(unit, batch -> {
                meter.unloaded(batch.rows());
                masking.accept(batch);
            });
            masking.drain();
            return result.counting(masker.nonConformant());
        }
    }

    @Override
    public Carryover carryover() {
        return snapshot.carryover(plan.copiesWithRows());
    }

    private UnitResult read(Unit unit, Consumer<RowBatch> sink) {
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
