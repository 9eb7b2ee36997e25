package io.maskwright.ui.kit;

import io.maskwright.core.plumbing.Threads;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.concurrent.Task;

/** Keeps database and file calls off the JavaFX thread. */
public final class Background {
    private Background() {}

    public static void run(Runnable work, Runnable onDone, Consumer<Throwable> onFailure) {
        run(
                () -> {
                    work.run();
                    return true;
                },
                done -> onDone.run(),
                onFailure);
    }

    /** Does the work on a thread of its own, and tells the JavaFX thread how it ended. */
    public static <T> void run(Supplier<T> work, Consumer<T> onResult, Consumer<Throwable> onFailure) {
        run(task -> daemon(task).start(), work, onResult, onFailure);
    }

    public static <T> void run(
            Executor executor, Supplier<T> work, Consumer<T> onResult, Consumer<Throwable> onFailure) {
        Task<T> task = new Task<>() {
            @Override
            protected T call() {
                return work.get();
            }
        };
        task.setOnSucceeded(event -> onResult.accept(task.getValue()));
        task.setOnFailed(event -> onFailure.accept(task.getException()));
        executor.execute(task);
    }

    public static Thread daemon(Runnable task) {
        return Threads.daemon("maskwright-window", task);
    }
}
