package io.maskwright.ui.execution;

import static java.util.Objects.requireNonNull;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.execution.Run;
import io.maskwright.core.workspace.Execution;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.concurrent.Service;
import javafx.concurrent.Task;
import org.jspecify.annotations.Nullable;

/** Prepares and executes one run at a time in the background. */
final class RunService extends Service<Execution> {
    private @Nullable RunTask task;

    void start(Supplier<Run> preparation) {
        task = new RunTask(preparation);
        restart();
    }

    /** Unlike {@link #cancel}, this lets the run roll back and say how it ended. */
    void stop() {
        requireNonNull(task).stop();
    }

    /** Empty while it is being prepared. */
    Optional<Run> run() {
        return Optional.ofNullable(task).map(current -> current.run);
    }

    @Override
    protected Task<Execution> createTask() {
        return requireNonNull(task);
    }

    private static final class RunTask extends Task<Execution> {
        private final Supplier<Run> preparation;
        private volatile @Nullable Run run;
        private volatile boolean stopped;

        RunTask(Supplier<Run> preparation) {
            this.preparation = preparation;
        }

        @Override
        protected Execution call() {
            Run prepared = preparation.get();
            run = prepared;
            if (stopped) {
                throw new Cancellation.Cancelled();
            }
            // The screen reads the messages from the execution's log.
            return prepared.execute(message -> {});
        }

        void stop() {
            stopped = true;
            Optional.ofNullable(run).ifPresent(Run::cancel);
        }
    }
}
