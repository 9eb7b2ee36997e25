package io.maskwright.ui.execution;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.execution.Run;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Progress;
import io.maskwright.core.workspace.Request;
import io.maskwright.ui.kit.Background;
import io.maskwright.ui.kit.Latest;
import io.maskwright.ui.kit.Notice;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Wording;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;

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
    private final ObjectProperty<Totals> totals = new SimpleObjectProperty<>();
    private final StringProperty log = new SimpleStringProperty("");
    private final TableLines lines = new TableLines();
    private final Throughput throughput = new Throughput();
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
        throughput.reset();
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
            showProgress(shown.progress(), true);
        } else {
            end(Outcome.of(shown));
        }
    }

    /** Takes this window's run's latest snapshot. A timer calls it, so a fast run cannot flood the JavaFX thread. */
    void poll() {
        Optional<Run> run = service.run();
        Optional<Execution> begun = run.flatMap(Run::execution);
        begun.ifPresent(execution::set);
        showProgress(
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

    void readLog() {
        id().ifPresent(id -> Background.run(
                () -> maskwright.executions().log(id).stream()
                        .map(line -> Texts.time(line.time()) + "  " + Wording.of(line.text()))
                        .collect(joining("\n")),
                log::set,
                failure -> log.set(Wording.of(failure))));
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

    void askToRestart() {
        new RestartOptions(execution.get(), request.get()).ask(services.questions(), this::restart);
    }

    /** Runs the job with the edits made since it was refused, unless one would move the consent to another target. */
    void askFor(Consent consent) {
        consent.ask(
                services.questions(),
                request.get(),
                given -> start(
                        Texts.get("execution.activity.checking"), () -> maskwright.run(maskwright.reread(given))));
    }

    void askToClean() {
        long id = execution.get().id();
        services.questions()
                .confirm(
                        "execution.cleaning",
                        () -> services.attempt(
                                "execution.cleaning.failed", () -> maskwright.clean(id, message -> {}), this::refresh));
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

    ObservableValue<String> subtitle() {
        return execution
                .map(shown -> Texts.get(
                        "execution.subtitle",
                        shown.id(),
                        Texts.dateAndTime(shown.createTime()),
                        TargetName.of(shown.target()),
                        shown.attempts().size()))
                .orElse(Texts.get("execution.notBegun"));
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

    /** Whether there is an execution on record that has ended. */
    ObservableValue<Boolean> reportable() {
        return outcome.flatMap(ended -> execution.map(known -> true)).orElse(false);
    }

    void openReport() {
        id().ifPresent(new Reports(services)::open);
    }

    void saveReport() {
        id().ifPresent(new Reports(services)::save);
    }

    ObservableValue<Boolean> restartable() {
        return outcome.flatMap(ended -> request.flatMap(known -> execution.map(Execution::restartable)))
                .orElse(false);
    }

    /** Whether there may be working data: an unfinished load, or staged files that the job retains. */
    ObservableValue<Boolean> cleanable() {
        return outcome.flatMap(ended -> request.flatMap(known -> execution.map(
                        shown -> shown.restartable() || known.job().retainExecutionData() == Job.Retention.ALWAYS)))
                .orElse(false);
    }

    /** Whether the run was refused for want of this consent. */
    ObservableValue<Boolean> lacks(Consent consent) {
        return outcome.flatMap(ended -> request.map(
                        known -> Consent.lacking(ended.findings(), known.job().with(known.options()))
                                .equals(Optional.of(consent))))
                .orElse(false);
    }

    /** Holds null unless the job came from a file. */
    ObservableValue<Path> jobFile() {
        return request.map(Request::jobFile).map(Path::of);
    }

    ObservableValue<Totals> totals() {
        return totals;
    }

    ObservableValue<String> log() {
        return log;
    }

    ObservableList<ObjectProperty<TableLine>> lines() {
        return lines.rows();
    }

    ObservableList<Throughput.Point> throughput() {
        return throughput.points();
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
        showProgress(execution.get() == null ? Progress.NONE : execution.get().progress(), false);
        id().ifPresent(verification::read);
        outcome.set(ended);
        phase.set(ended.phase());
    }

    private void showProgress(Progress progress, boolean live) {
        Instant now = Instant.now();
        lines.update(progress.tables(), live, now);
        totals.set(Totals.of(progress, live, now));
        if (live && !progress.tables().isEmpty()) {
            throughput.add(
                    now,
                    progress.tables().stream()
                            .mapToLong(table ->
                                    Math.max(0, Math.max(table.maskedRows(), table.loadedRows()) - table.keptRows()))
                            .sum());
        }
    }
}
