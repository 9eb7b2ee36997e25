package io.maskwright.ui.execution;

import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.execution.Run;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Progress;
import io.maskwright.ui.kit.Texts;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** One execution as the screen shows it. Call it on the JavaFX thread: it does its own slow work in the background. */
public final class ExecutionViewModel {
    private final Maskwright maskwright;
    private final ReadOnlyObjectWrapper<Phase> phase = new ReadOnlyObjectWrapper<>(Phase.NONE);
    private final ReadOnlyObjectWrapper<String> title = new ReadOnlyObjectWrapper<>("");
    private final ReadOnlyObjectWrapper<Execution> execution = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<Outcome> outcome = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<Totals> totals = new ReadOnlyObjectWrapper<>();
    private final ObservableList<String> messages = FXCollections.observableArrayList();
    private final TableLines lines = new TableLines();
    private final RunService service = new RunService(messages::add);
    private String preparing = "";

    public ExecutionViewModel(Maskwright maskwright) {
        this.maskwright = maskwright;
        service.setOnSucceeded(event -> show(service.getValue()));
        service.setOnFailed(event -> end(Outcome.of(service.getException())));
    }

    /**
     * Starts a run.
     *
     * @param name stands for the job until its execution has begun
     * @param activity says what the preparation does
     * @param preparation is called in the background
     */
    public void start(String name, String activity, Supplier<Run> preparation) {
        forget(name);
        launch(activity, preparation);
    }

    /** Shows an execution that has ended. */
    public void show(Execution ended) {
        execution.set(ended);
        end(Outcome.of(ended));
    }

    /** Shows why a run could not be started. */
    public void showFailure(String name, Throwable failure) {
        forget(name);
        end(Outcome.of(failure));
    }

    /** If the restart is refused, the execution stays on the screen, to be restarted again. */
    public void restart() {
        long id = execution.get().id();
        launch(Texts.get("activity.restarting"), () -> maskwright.restart(id, List.of()));
    }

    public void cancel() {
        if (phase.get() == Phase.RUNNING) {
            phase.set(Phase.STOPPING);
            service.stop();
        }
    }

    /** Takes the run's latest snapshot. The view calls it a few times a second, so a fast run cannot flood the JavaFX thread. */
    public void poll() {
        Optional<Run> run = service.run();
        Optional<Execution> begun = run.flatMap(Run::execution);
        begun.ifPresent(execution::set);
        showProgress(
                begun.map(Execution::progress)
                        .or(() -> run.map(Run::progress))
                        .orElseGet(() -> new Progress(preparing, List.of(), List.of(), List.of())),
                true);
    }

    public ReadOnlyObjectProperty<Phase> phase() {
        return phase.getReadOnlyProperty();
    }

    /** Holds null until the run has ended. */
    public ReadOnlyObjectProperty<Outcome> outcome() {
        return outcome.getReadOnlyProperty();
    }

    ObservableValue<String> title() {
        return title.flatMap(name -> execution.map(Execution::jobName).orElse(name));
    }

    ObservableValue<String> subtitle() {
        return execution.map(shown -> Texts.get("execution.subtitle", shown.id(), TargetName.place(shown.target())));
    }

    ObservableValue<Boolean> restartable() {
        return outcome.flatMap(ended -> execution.map(Execution::restartable)).orElse(false);
    }

    ObservableValue<Totals> totals() {
        return totals.getReadOnlyProperty();
    }

    ObservableList<ObjectProperty<TableLine>> lines() {
        return lines.rows();
    }

    ObservableList<String> messages() {
        return messages;
    }

    private void forget(String name) {
        title.set(name);
        execution.set(null);
        messages.clear();
    }

    private void launch(String activity, Supplier<Run> preparation) {
        preparing = activity;
        outcome.set(null);
        service.start(preparation);
        phase.set(Phase.RUNNING);
        poll();
    }

    private void end(Outcome ended) {
        showProgress(execution.get() == null ? Progress.NONE : execution.get().progress(), false);
        outcome.set(ended);
        phase.set(ended.phase());
    }

    private void showProgress(Progress progress, boolean live) {
        Instant now = Instant.now();
        lines.update(progress.tables(), live, now);
        totals.set(Totals.of(progress, live, now));
    }
}
