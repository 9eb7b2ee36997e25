package io.maskwright.core.execution;

import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.staging.StagingArea;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/** Decides whether, and after how long, to try again. */
final class Retries {
    /** About half a minute in all: enough for a server to restart. */
    private static final List<Duration> PAUSES = LongStream.of(250, 500, 1000, 2000, 4000, 8000, 15_000)
            .mapToObj(Duration::ofMillis)
            .toList();

    /** Progress earns new tries, but a source that changes under every attempt must not be chased for ever. */
    private static final int MOST_TRIES = 50;

    private int tries;
    private int triesWithoutProgress;
    private long mostRowsLoaded;

    static boolean worthRetrying(Throwable failure) {
        return failure instanceof StagingArea.Damaged
                || (failure instanceof DatabaseFailure database && database.kind() == DatabaseFailure.Kind.TRANSIENT)
                || (failure instanceof StepsFailed steps && steps.worthRetrying());
    }

    /** Empty if the run should fail now. */
    Optional<Duration> pauseAfter(Throwable failure, long rowsLoaded) {
        if (rowsLoaded > mostRowsLoaded) {
            mostRowsLoaded = rowsLoaded;
            triesWithoutProgress = 0;
        }
        return worthRetrying(failure) && triesWithoutProgress < PAUSES.size() && tries++ < MOST_TRIES
                ? Optional.of(PAUSES.get(triesWithoutProgress++))
                : Optional.empty();
    }
}
