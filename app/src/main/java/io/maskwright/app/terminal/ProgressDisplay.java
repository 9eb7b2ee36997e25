package io.maskwright.app.terminal;

import io.maskwright.core.workspace.Progress;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Shows a run's progress until it is closed: live bars on a terminal, and otherwise a plain line now and then. */
public final class ProgressDisplay implements AutoCloseable {
    private static final Duration BETWEEN_FRAMES = Duration.ofMillis(150);
    private static final Duration BETWEEN_LINES = Duration.ofSeconds(10);

    private final Output output;
    private final Supplier<Progress> progress;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();

    @SuppressWarnings("FutureReturnValueIgnored") // Closing ends the schedule.
    public ProgressDisplay(Output output, Supplier<Progress> progress) {
        this.output = output;
        this.progress = progress;
        long interval = (output.screen().isPresent() ? BETWEEN_FRAMES : BETWEEN_LINES).toMillis();
        timer.scheduleWithFixedDelay(this::show, interval, interval, TimeUnit.MILLISECONDS);
    }

    @Override
    public synchronized void close() {
        timer.shutdown();
        output.pin(List.of());
    }

    private synchronized void show() {
        if (!timer.isShutdown()) {
            output.screen()
                    .ifPresentOrElse(
                            screen -> output.pin(ProgressLines.bars(progress.get(), screen, Instant.now())),
                            () -> output.message(ProgressLines.summary(progress.get(), Instant.now())));
        }
    }
}
