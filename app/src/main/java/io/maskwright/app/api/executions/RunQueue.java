package io.maskwright.app.api.executions;

import static java.util.Objects.requireNonNull;

import io.javalin.http.HttpStatus;
import io.maskwright.app.api.http.ApiError;
import io.maskwright.core.execution.Run;
import io.maskwright.core.plumbing.Threads;
import io.maskwright.core.problem.Failures;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Executions;
import io.maskwright.core.workspace.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Runs executions in the order in which they came, a few at a time, and never two on one target. */
final class RunQueue implements AutoCloseable {
    private static final int MOST_WAITING = 10_000;
    private static final Duration SWEEP_INTERVAL = Duration.ofMillis(250);
    private static final Duration STOP_LIMIT = Duration.ofMillis(1400);
    private static final String STOPPED =
            "The server was stopped before the execution finished. Restart the execution.";

    private final Executions executions;
    private final int capacity;
    private final Consumer<String> log;
    private final List<Turn> waiting = new ArrayList<>();
    private final Map<Turn, CompletableFuture<Boolean>> running = new HashMap<>();
    private final ScheduledExecutorService sweeper =
            Executors.newSingleThreadScheduledExecutor(work -> Threads.daemon("maskwright-queue", work));
    private boolean closed;

    /** @param check throws if the run must not start */
    private record Turn(long id, String target, Run run, Runnable check) {}

    @SuppressWarnings("FutureReturnValueIgnored") // It runs until the queue is closed, and reports its own failures.
    RunQueue(Executions executions, int capacity, Consumer<String> log) {
        this.executions = executions;
        this.capacity = capacity;
        this.log = log;
        sweeper.scheduleWithFixedDelay(
                () -> reporting(this::dropCancelled), 0, SWEEP_INTERVAL.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Returns the execution as it is recorded, before anything has connected. */
    synchronized Execution add(Run run, Runnable check) {
        if (closed || waiting.size() >= MOST_WAITING) {
            throw new ApiError(
                    HttpStatus.TOO_MANY_REQUESTS,
                    (closed ? "The server is stopping." : MOST_WAITING + " executions are waiting, which is the limit.")
                            + " Try again later.");
        }
        Execution execution = run.enqueue();
        waiting.add(new Turn(execution.id(), execution.target(), run, check));
        dispatch();
        return execution;
    }

    /** Ends the waiting executions that any process has asked to cancel. A running one notices by itself. */
    synchronized void dropCancelled() {
        Set<Long> cancelling = waiting.isEmpty() ? Set.of() : Set.copyOf(executions.cancelling());
        for (Turn turn :
                waiting.stream().filter(turn -> cancelling.contains(turn.id())).toList()) {
            waiting.remove(turn);
            turn.run().withdraw(Status.CANCELLED, "Cancelled.");
        }
    }

    /** Ends every execution as failed, since clients stop polling only at SUCCEEDED or FAILED. */
    @Override
    public void close() {
        List<Turn> dropped;
        CompletableFuture<?> ended;
        synchronized (this) {
            closed = true;
            sweeper.shutdown();
            dropped = List.copyOf(waiting);
            waiting.clear();
            running.keySet().forEach(turn -> turn.run().abort(STOPPED));
            ended = CompletableFuture.allOf(running.values().toArray(CompletableFuture<?>[]::new));
        }
        dropped.forEach(turn -> turn.run().withdraw(Status.FAILED, STOPPED));
        ended.completeOnTimeout(null, STOP_LIMIT.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    private void dispatch() {
        for (Iterator<Turn> turns = waiting.iterator(); turns.hasNext() && running.size() < capacity; ) {
            Turn turn = turns.next();
            if (running.keySet().stream().noneMatch(other -> other.target().equals(turn.target()))) {
                turns.remove();
                running.put(turn, new CompletableFuture<>());
                Threads.daemon("maskwright-execution-" + turn.id(), () -> take(turn))
                        .start();
            }
        }
    }

    private void take(Turn turn) {
        reporting(() -> execute(turn));
        synchronized (this) {
            requireNonNull(running.remove(turn)).complete(true);
            dispatch();
        }
    }

    private void execute(Turn turn) {
        boolean cancelled;
        try {
            turn.check().run();
            cancelled = executions.cancelling().contains(turn.id());
        } catch (RuntimeException | Error refused) {
            turn.run().withdraw(Status.FAILED, Failures.describe(refused));
            return;
        }
        if (cancelled) {
            turn.run().withdraw(Status.CANCELLED, "Cancelled.");
        } else {
            turn.run().execute(message -> {});
        }
    }

    /** A run records its own failure, so what is left is a workspace that cannot be written. */
    private void reporting(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | Error failure) {
            log.accept(Failures.describe(failure));
        }
    }
}
