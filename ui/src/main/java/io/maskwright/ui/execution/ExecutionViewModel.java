package io.maskwright.ui.execution;

import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.execution.Run;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Progress;
import io.maskwright.core.workspace.Request;
import io.maskwright.ui.kit.Latest;
import io.maskwright.ui.kit.Notice;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Texts;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/**
 * One execution as the screen shows it, whether this window runs it, another process does, or it has ended. Call it on
 * the JavaFX thread: it does its own slow work in the background.
 */
public final class ExecutionViewModel {
    private final Services services;
    private final Maskwright maskwright;
    private final String name;
    private final ReadOnlyObjectWrapper<Phase> phase = new ReadOnlyObjectWrapper<>(Phase.RUNNING);
    private final ObjectProperty<Execution> execution = new SimpleObjectProperty<>();
    private final ObjectProperty<Request> request = new SimpleObjectProperty<>();
    private final ObjectProperty<Outcome> outcome = new SimpleObjectProperty<>();
    private final ProgressViewModel progress = new ProgressViewModel();
    private final RunService service = new RunService();
    private final Latest stored = new Latest();
    private final VerificationViewModel verification;
    private String preparing = "";

    /** The name stands for the job until its execution has begun. */
    ExecutionViewModel(Services services, String name) {
        this.services = services;
        this.maskwright = services.maskwright();
        this.name = name;
        this.verification = new VerificationViewModel(services);
        service.setOnSucceeded(event -> show(service.getValue()));
        service.setOnFailed(event -> end(Outcome.of(service.getException())));
    }

    /** Starts a run. The activity says what the preparation does, which is called in the background. */
    void start(String activity, Supplier<Run> preparation) {
        preparing = activity;
        stored.forget();
        progress.startAttempt();
        verification.forget();
        outcome.set(null);
        service.start(preparation);
        phase.set(Phase.RUNNING);
        poll();
    }

    /** Shows an execution whose tables have been read. */
    void show(Execution shown) {
        service.run().map(Run::request).ifPresent(request::set);
        execution.set(shown);
        if (shown.status().active()) {
            verification.forget();
            outcome.set(null);
            phase.set(Phase.of(shown.status()));
            progress.show(shown.progress(), true);
        } else {
            end(Outcome.of(shown));
        }
    }

    /** Takes this window's run's latest snapshot. A timer calls it, so a fast run cannot flood the JavaFX thread. */
    void poll() {
        Optional<Run> run = service.run();
        Optional<Execution> begun = run.flatMap(Run::execution);
        begun.ifPresent(execution::set);
        progress.show(
                begun.map(Execution::progress)
                        .or(() -> run.map(Run::progress))
                        .orElseGet(() -> new Progress(preparing, List.of(), List.of(), List.of())),
                true);
    }

    /** Catches up with what other processes have done to the execution. */
    void refresh() {
        Execution known = execution.get();
        if (known != null && !phase.get().busy()) {
            verification.read(known.id());
        }
        if (known == null
                || runsHere()
                || stored.waiting().get()
                || (phase.get() == Phase.SUCCEEDED && request.get() != null)) {
            return;
        }
        Request asked = request.get();
        stored.ask(
                () -> Map.entry(
                        maskwright.executions().get(known.id()),
                        asked != null ? asked : maskwright.executions().request(known.id())),
                found -> {
                    request.set(found.getValue());
                    if (differs(known, found.getKey())) {
                        show(found.getKey());
                    }
                },
                failure -> end(Outcome.of(failure)));
    }

    /** If the restart is refused, the execution stays on the screen, to be restarted again. */
    public void restart() {
        restart(RunOptions.Mode.CONTINUE, List.of());
    }

    void restart(RunOptions.Mode mode, List<String> redo) {
        long id = execution.get().id();
        if (!runsHere()) {
            start(Texts.get("execution.activity.restarting"), () -> maskwright.restart(id, mode, redo));
        }
    }

    void cancel() {
        if (phase.get() != Phase.RUNNING) {
            return;
        }
        if (runsHere()) {
            phase.set(Phase.STOPPING);
            service.stop();
        } else {
            id().ifPresent(id ->
                    services.attempt("execution.cancel.failed", () -> maskwright.cancel(id), this::refresh));
        }
    }

    boolean runsHere() {
        return service.isRunning();
    }

    /** Empty until the pre-checks have passed. */
    public Optional<Long> id() {
        return Optional.ofNullable(execution.get()).map(Execution::id);
    }

    public ReadOnlyObjectProperty<Phase> phase() {
        return phase.getReadOnlyProperty();
    }

    public ObservableValue<String> title() {
        return execution.map(Execution::jobName).orElse(name);
    }

    /** Holds null until the run has ended. */
    ObservableValue<Notice> notice() {
        return outcome.flatMap(ended -> verification.latest().map(ended::notice).orElse(ended.notice()));
    }

    VerificationViewModel verification() {
        return verification;
    }

    /** Whether the target was finished, though it may have failed its verification. */
    ObservableValue<Boolean> verifiable() {
        return phase.flatMap(
                now -> verification.latest().map(found -> !now.busy()).orElse(now == Phase.SUCCEEDED));
    }

    /** Holds null until the pre-checks have passed. */
    ObservableValue<Execution> execution() {
        return execution;
    }

    /** Holds null until it is known. */
    ObservableValue<Request> request() {
        return request;
    }

    /** Holds null until the run has ended. */
    ObservableValue<Outcome> outcome() {
        return outcome;
    }

    ProgressViewModel progress() {
        return progress;
    }

    boolean hasName(String other) {
        return name.equals(other);
    }

    void whenStartedOrStopped(Runnable action) {
        service.runningProperty().subscribe((before, now) -> action.run());
    }

    /** An execution that still stands as it ended leaves a refused restart's notice on the screen. */
    private static boolean differs(Execution known, Execution found) {
        return found.status().active()
                || found.status() != known.status()
                || found.restartable() != known.restartable()
                || found.attempts().size() != known.attempts().size();
    }

    private void end(Outcome ended) {
        service.run().map(Run::request).ifPresent(request::set);
        progress.show(execution.get() == null ? Progress.NONE : execution.get().progress(), false);
        id().ifPresent(verification::read);
        outcome.set(ended);
        phase.set(ended.phase());
    }
}
