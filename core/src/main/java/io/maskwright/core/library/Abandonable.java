package io.maskwright.core.library;

import static java.util.Objects.requireNonNull;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.plumbing.Threads;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/** Cancelling stops a statement, but not a driver that waits for a silent host: that wait is left behind on its own thread. */
final class Abandonable {
    private Abandonable() {}

    static <T> T call(Cancellation cancellation, Supplier<T> work) {
        FutureTask<T> task = new FutureTask<>(work::get);
        Runnable abandon = () -> task.cancel(true);
        cancellation.addListener(abandon);
        try {
            cancellation.check();
            Threads.daemon("maskwright-inspect", task).start();
            return task.get();
        } catch (ExecutionException failed) {
            cancellation.check();
            throw Threads.rethrow(requireNonNull(failed.getCause()));
        } catch (CancellationException abandoned) {
            throw new Cancellation.Cancelled();
        } catch (InterruptedException interrupted) {
            cancellation.cancel();
            Thread.currentThread().interrupt();
            throw new Cancellation.Cancelled();
        } finally {
            cancellation.removeListener(abandon);
        }
    }
}
