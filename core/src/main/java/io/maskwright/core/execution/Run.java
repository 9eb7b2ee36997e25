package io.maskwright.core.execution;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.job.Approval;
import io.maskwright.core.library.Library;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.plumbing.Threads;
import io.maskwright.core.problem.Counted;
import io.maskwright.core.problem.Failures;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.workspace.ActiveExecution;
import io.maskwright.core.workspace.AuditLog;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Executions;
import io.maskwright.core.workspace.Progress;
import io.maskwright.core.workspace.Request;
import io.maskwright.core.workspace.Status;
import io.maskwright.core.workspace.Workspace;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of a job. One thread calls {@link #execute}; any other may watch or cancel it. */
public final class Run {
    private static final Duration SAVE_INTERVAL = Duration.ofMillis(200);

    /** How long a cancelled run may take to roll back before it is recorded as cancelled regardless. */
    private static final int INTERVALS_OF_GRACE = 5;

    private final Request request;
    private final Workspace workspace;
    private final Executions executions;
    private final Library library;
    private final RunContext context;
    private final @Nullable Long restarted;
    private volatile Consumer<String> listener = message -> {};
    private volatile @Nullable ActiveExecution active;
    private volatile @Nullable Execution result;
    private volatile String by = AuditLog.localUser();
    private volatile boolean started;
    private volatile @Nullable String abortion;

    /** @param restarted the execution that is restarted, if any */
    Run(Request request, @Nullable Long restarted, MaskingKey key, Workspace workspace, Library library) {
        this.restarted = restarted;
        this.request = request;
        this.workspace = workspace;
        this.executions = workspace.executions();
        this.library = library;
        this.context = RunContext.of(request, key, workspace.folder(), this::say);
    }

    /** Names who asks, for the record, where that is not the local user. */
    public Run by(String name) {
        by = name;
        return this;
    }

    /**
     * Records the run as an execution at once, so that it has an id and shows as running while it waits its turn. A
     * failed pre-check then ends it as failed.
     */
    public Execution enqueue() {
        ActiveExecution queued = restarted == null ? executions.enqueue(request) : executions.requeue(restarted);
        active = queued;
        if (restarted == null) {
            try {
                queued.save(new Progress("Waiting for its turn", progress().tasks(), List.of(), List.of()));
            } catch (RuntimeException unwritable) {
                // Nobody will run it, and while its lock is held it would read as running.
                queued.close();
                throw unwritable;
            }
        }
        return queued.view(progress());
    }

    /** Ends a queued run in place of executing it. The status is FAILED or CANCELLED. */
    public Execution withdraw(Status status, String reason) {
        Execution ended = end(status, reason + "\n" + context.board().aftermath());
        result = ended;
        return ended;
    }

    /**
     * Runs the job to its end, which may be a failure or a cancellation.
     *
     * @param messages is told, from any thread, what the run also writes to its log
     * @throws Refusal if a pre-check fails, in which case nothing was written and no execution recorded
     * @throws Cancellation.Cancelled if it was cancelled during the pre-checks
     */
    public Execution execute(Consumer<String> messages) {
        listener = messages;
        CompletableFuture<Optional<Execution>> work = CompletableFuture.supplyAsync(
                () -> {
                    try (Databases databases = new Databases(context.job(), library, context.cancellation())) {
                        return new Runner(
                                        context,
                                        executions,
                                        databases,
                                        new Conclusion(context, databases, workspace, by),
                                        this::start)
                                .run();
                    }
                },
                task -> Threads.daemon("maskwright-run", task).start());
        try {
            Optional<Execution> earlier = watch(work);
            if (earlier.isPresent() && active != null && !started) {
                throw superseded(earlier.get());
            }
            result = earlier.orElseGet(() -> end(Status.SUCCEEDED, null));
        } catch (RuntimeException | Error failure) {
            boolean cancelled = context.cancellation().isRequested();
            context.cancellation().cancel();
            if (active == null) {
                throw cancelled
                        ? new Cancellation.Cancelled()
                        : failure instanceof MaskwrightException ours
                                ? ours
                                : new MaskwrightException(Failures.describe(failure));
            }
            result = end(
                    cancelled && abortion == null ? Status.CANCELLED : Status.FAILED,
                    (cancelled
                                    ? context.board().tableErrors() + requireNonNullElse(abortion, "Cancelled.")
                                    : Failures.describe(failure))
                            + "\n" + context.board().aftermath());
        }
        return requireNonNull(result);
    }

    /** Stops the run within two seconds, also mid-statement, and leaves it restartable. Returns at once. */
    public void cancel() {
        context.cancellation().cancel();
    }

    /** The same, but the run ends as failed, for this reason. */
    public void abort(String reason) {
        abortion = reason;
        cancel();
    }

    /** Never blocks, and does no I/O. */
    public Progress progress() {
        Execution ended = result;
        return ended == null ? context.board().snapshot() : ended.progress();
    }

    /** Empty until the pre-checks have passed. Never blocks, and does no I/O. */
    public Optional<Execution> execution() {
        return Optional.ofNullable(result)
                .or(() -> Optional.ofNullable(active).map(running -> running.view(progress())));
    }

    public Request request() {
        return request;
    }

    private ActiveExecution start(Continuation continuation) {
        if (active == null && restarted != null && !executions.started(restarted)) {
            active = executions.requeue(restarted);
        }
        ActiveExecution queued = active;
        ActiveExecution running = queued == null ? open(continuation) : admit(queued, continuation);
        active = running;
        started = true;
        workspace
                .audit()
                .record(
                        by,
                        AuditLog.Action.RUN,
                        context.job().name(),
                        running.id(),
                        "Inventory " + Approval.fingerprintOf(context.job()) + ", key "
                                + context.key().fingerprint() + ".");
        return running;
    }

    private ActiveExecution open(Continuation continuation) {
        return continuation
                .earlier()
                .map(execution -> executions.resume(execution.id(), request))
                .orElseGet(() -> executions.begin(continuation.token(), request));
    }

    private ActiveExecution admit(ActiveExecution queued, Continuation continuation) {
        continuation
                .earlier()
                .filter(continued -> continued.id() != queued.id())
                .ifPresent(continued -> {
                    throw superseded(continued);
                });
        executions.admit(queued, continuation.token(), request);
        return queued;
    }

    private static Refusal superseded(Execution later) {
        return new Refusal("Restart", "The job has run since, as execution " + later.id() + ".");
    }

    private Optional<Execution> watch(CompletableFuture<Optional<Execution>> work) {
        for (int grace = INTERVALS_OF_GRACE;
                grace > 0;
                grace -= context.cancellation().isRequested() ? 1 : 0) {
            try {
                return work.get(SAVE_INTERVAL.toMillis(), TimeUnit.MILLISECONDS);
            } catch (java.util.concurrent.TimeoutException stillRunning) {
                ActiveExecution running = active;
                if (running != null && (started || restarted == null)) {
                    running.save(context.board().snapshot());
                }
                // Repeated, since a statement may have started just as the last request went out.
                if (context.cancellation().isRequested() || (running != null && running.cancelRequested())) {
                    cancel();
                }
            } catch (InterruptedException interrupted) {
                cancel();
            } catch (ExecutionException failed) {
                throw Threads.rethrow(requireNonNull(failed.getCause()));
            }
        }
        throw new Cancellation.Cancelled();
    }

    private Execution end(Status status, @Nullable String error) {
        try (ActiveExecution running = requireNonNull(active)) {
            context.board().end(status);
            running.log(
                    error != null
                            ? error
                            : "Succeeded with " + Counted.of(context.board().rowsLoaded(), "row") + ".");
            // An attempt that did not start leaves the account of the earlier ones as it is.
            return running.finish(
                    status,
                    error,
                    started || restarted == null
                            ? context.board().snapshot()
                            : executions.get(restarted).progress());
        }
    }

    private void say(String message) {
        ActiveExecution running = active;
        if (running != null && result == null) {
            running.log(message);
        }
        listener.accept(message);
    }
}
