package io.maskwright.core.library;

import io.maskwright.core.connector.Cancellation;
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
            Thread thread = new Thread(task, "maskwright-inspect");
            thread.setDaemon(true);
            thread.start();
            return task.get();
        } catch (ExecutionException failed) {
            cancellation.check();
            throw failed.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(failed);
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
