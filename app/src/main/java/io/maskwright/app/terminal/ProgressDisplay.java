package io.maskwright.app.terminal;

import io.maskwright.core.inventory.DiscoveryWatch;
import io.maskwright.core.problem.Counted;
import io.maskwright.core.workspace.Progress;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;

/** Shows progress until it is closed: live lines on a terminal, and otherwise a plain line now and then. */
public final class ProgressDisplay implements AutoCloseable {
    private static final Duration BETWEEN_FRAMES = Duration.ofMillis(150);
    private static final Duration BETWEEN_LINES = Duration.ofSeconds(10);

    private final Output output;
    private final Function<Screen, List<String>> live;
    private final Supplier<String> plain;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();

    public ProgressDisplay(Output output, Supplier<Progress> progress) {
        this(
                output,
                screen -> ProgressLines.bars(progress.get(), screen, Instant.now()),
                () -> ProgressLines.summary(progress.get(), Instant.now()));
    }

    public ProgressDisplay(Output output, DiscoveryWatch watch) {
        this(output, screen -> List.of(line(watch)), () -> line(watch));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Closing ends the schedule.
    private ProgressDisplay(Output output, Function<Screen, List<String>> live, Supplier<String> plain) {
        this.output = output;
        this.live = live;
        this.plain = plain;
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
                    .ifPresentOrElse(screen -> output.pin(live.apply(screen)), () -> output.message(plain.get()));
        }
    }

    private static String line(DiscoveryWatch watch) {
        DiscoveryWatch.Progress progress = watch.progress();
        return progress.tables() == 0
                ? "Reading the source's structure"
                : "Discovering: " + Counted.number(progress.tablesDone()) + " of "
                        + Counted.of(progress.tables(), "table");
    }
}
