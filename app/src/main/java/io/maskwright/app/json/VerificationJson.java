package io.maskwright.app.json;

import io.maskwright.core.verification.Observation;
import io.maskwright.core.verification.Verification;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A verification, as the command line and the API print it. */
public record VerificationJson(
        long executionId,
        Verification.Outcome status,
        String summary,
        String by,
        Time startTime,
        Time endTime,
        boolean underRunSnapshot,
        long totalRows,
        List<Found> faults,
        List<Found> warnings,
        List<Verification.TableResult> tables,
        Verification.Coverage coverage) {

    public record Found(
            Observation.Kind kind,
            String table,
            @Nullable String column,
            @Nullable Long count,
            String message) {
        static Found of(Observation found) {
            return new Found(
                    found.kind(),
                    found.table(),
                    found.column(),
                    found.count() == 0 ? null : found.count(),
                    found.message());
        }
    }

    public static VerificationJson of(Verification verification) {
        return new VerificationJson(
                verification.executionId(),
                verification.outcome(),
                verification.headline(),
                verification.by(),
                new Time(verification.start()),
                new Time(verification.end()),
                verification.underRunSnapshot(),
                verification.rows(),
                verification.faults().stream().map(Found::of).toList(),
                verification.warnings().stream().map(Found::of).toList(),
                verification.tables(),
                verification.coverage());
    }
}
