package io.maskwright.core.inventory;

import io.maskwright.core.connector.Cancellation;
import java.util.concurrent.atomic.AtomicInteger;

/** Lets any other thread follow one discovery, or stop it. */
public final class DiscoveryWatch {
    private final Cancellation cancellation = new Cancellation();
    private final AtomicInteger done = new AtomicInteger();
    private volatile int total;

    /** There are no tables until the structure has been read. */
    public record Progress(int tablesDone, int tables) {}

    /** Never blocks. */
    public Progress progress() {
        return new Progress(done.get(), total);
    }

    /** Returns at once, and makes discovery throw {@link Cancellation.Cancelled}, also mid-statement. */
    public void cancel() {
        cancellation.cancel();
    }

    Cancellation cancellation() {
        return cancellation;
    }

    void start(int tables) {
        total = tables;
    }

    void reached(int tablesDone) {
        done.accumulateAndGet(tablesDone, Math::max);
        cancellation.check();
    }
}
