package io.maskwright.core.execution;

import io.maskwright.core.masking.DerivedKeys;
import io.maskwright.core.plan.UnitRewriter;
import io.maskwright.core.remote.EnginePool;
import io.maskwright.core.remote.Protocol;
import io.maskwright.core.staging.EngineMounts;
import io.maskwright.core.staging.Parcel;
import io.maskwright.core.staging.StagingArea;
import io.maskwright.core.store.UnitResult;
import org.jspecify.annotations.Nullable;

/** Stages one unit by way of the remote engines: this computer unloads it onto the mount, and one of them masks it. */
final class RemoteMasking {
    private final RunContext run;
    private final StagingArea area;
    private final Unit unit;
    private final TableMeter meter;
    private final Parcel parcel;
    private final UnitResult result;
    private @Nullable Long proof;
    private boolean first = true;
    private long rowsShown;

    /** Unloads the unit. */
    RemoteMasking(RunContext run, StagingArea area, Unit unit, SourceSupply source) {
        this.run = run;
        this.area = area;
        this.unit = unit;
        this.meter = run.board().of(unit.table().target());
        this.parcel = area.newParcel();
        this.result = area.pack(
                parcel,
                sink -> source.read(unit, batch -> {
                    if (first && batch.size() < UnitRewriter.LARGE_BYTES) {
                        new UnitRewriter(unit.table(), run.key(), unit.place())
                                .rewrite(batch, masked -> proof = Protocol.proof(masked));
                    }
                    first = false;
                    meter.unloaded(batch.rows());
                    sink.accept(batch);
                }));
    }

    void mask(EnginePool engines, String recipe) {
        DerivedKeys keys = DerivedKeys.usedBy(run.key(), key -> {
            EngineMounts.deriveKeys(key);
            UnitRewriter.deriveKeys(unit.table(), key);
        });
        try {
            engines.onAny(engine -> {
                Parcel attempt = parcel.forAnotherTry();
                try {
                    Protocol.Report report = engine.mask(
                            new Protocol.Task(unit.table(), unit.place(), keys, attempt, proof), this::show);
                    area.adopt(attempt, recipe, result.counting(report.nonConformant(), report.changed()));
                    return true;
                } finally {
                    area.discard(attempt.output());
                }
            });
        } finally {
            area.discard(parcel.input());
        }
    }

    /** Counts back when another engine starts over. */
    private void show(long maskedRows) {
        run.cancellation().check();
        meter.masked(maskedRows - rowsShown);
        rowsShown = maskedRows;
    }
}
