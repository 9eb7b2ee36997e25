package io.maskwright.core.execution;

import io.maskwright.core.connector.Cancellation;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Spares a busy source by holding all readers together to a number of rows a second. */
final class Throttle {
    private final @Nullable Long rowsPerSecond;
    private final Cancellation cancellation;
    private long paidUntil = System.nanoTime();

    Throttle(@Nullable Long rowsPerSecond, Cancellation cancellation) {
        this.rowsPerSecond = rowsPerSecond;
        this.cancellation = cancellation;
    }

    /** Waits for as long as these rows were worth. */
    void pay(int rows) {
        cancellation.check();
        cancellation.pause(charge(rows));
    }

    /** How long the reader of these rows must now wait. */
    Duration charge(long rows) {
        return rowsPerSecond == null ? Duration.ZERO : chargeNanos(TimeUnit.SECONDS.toNanos(rows) / rowsPerSecond);
    }

    private synchronized Duration chargeNanos(long nanos) {
        long now = System.nanoTime();
        // The time since the last payment went into reading these rows, but an idle spell earns no burst.
        paidUntil = Math.max(paidUntil + nanos, now);
        return Duration.ofNanos(paidUntil - now);
    }
}
