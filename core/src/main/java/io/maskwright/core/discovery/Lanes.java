package io.maskwright.core.discovery;

import io.maskwright.core.plumbing.Threads;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;

/** Works on many tables at once, with no more threads than the database has connections. */
final class Lanes implements AutoCloseable {
    private final ExecutorService threads;

    Lanes(int connections) {
        // One thread more than the processors keeps them busy while the others wait for rows.
        int count = Math.min(connections, Runtime.getRuntime().availableProcessors() + 1);
        threads = Executors.newFixedThreadPool(Math.max(1, count), work -> Threads.daemon("maskwright-profile", work));
    }

    /** The results in order. A failure is thrown as it was, once no more work is running. */
    <T, R> List<R> map(Collection<T> items, Function<T, R> work) {
        AtomicReference<Throwable> failure = new AtomicReference<>();
        List<CompletableFuture<Optional<R>>> results = items.stream()
                .map(item -> CompletableFuture.supplyAsync(
                                () -> failure.get() == null ? Optional.of(work.apply(item)) : Optional.<R>empty(),
                                threads)
                        .exceptionally(thrown -> {
                            failure.compareAndSet(null, thrown.getCause());
                            return Optional.empty();
                        }))
                .toList();
        List<R> done =
                results.stream().flatMap(result -> result.join().stream()).toList();
        Throwable thrown = failure.get();
        if (thrown != null) {
            throw Threads.rethrow(thrown);
        }
        return done;
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
