package io.maskwright.core.connector;

import io.maskwright.core.plumbing.Threads;
import io.maskwright.core.problem.MaskwrightException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** A request to stop, which reaches statements that are running. */
public final class Cancellation {
    private final CountDownLatch requested = new CountDownLatch(1);
    private final Set<Runnable> listeners = ConcurrentHashMap.newKeySet();

    /** Thrown by work that stopped because it was asked to. */
    public static final class Cancelled extends MaskwrightException {
        public Cancelled() {
            super("Cancelled.");
        }
    }

    /** Returns at once: listeners may have to reach a server, so they run on threads of their own. */
    public void cancel() {
        requested.countDown();
        listeners.forEach(
                listener -> Threads.daemon("maskwright-cancel", listener).start());
    }

    public boolean isRequested() {
        return requested.getCount() == 0;
    }

    public void check() {
        if (isRequested()) {
            throw new Cancelled();
        }
    }

    /** Waits, unless the work is cancelled first. */
    public void pause(Duration time) {
        try {
            if (requested.await(time.toNanos(), TimeUnit.NANOSECONDS)) {
                throw new Cancelled();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new Cancelled();
        }
    }

    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    public void removeListener(Runnable listener) {
        listeners.remove(listener);
    }
}
