package io.maskwright.ui.execution;

import io.maskwright.core.demo.Demo;
import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.execution.Run;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.workspace.Request;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Timers;
import io.maskwright.ui.sample.Sample;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.SimpleObjectProperty;

/** The runs that this window has started, any number at once, and the execution that the user is looking at. */
public final class Runs {
    /** Each poll repaints the table, which without a graphics card takes processor time from the run. */
    private static final Duration BETWEEN_POLLS = Duration.ofSeconds(1);

    private final Services services;
    private final List<ExecutionViewModel> known = new ArrayList<>();
    private final ObjectProperty<ExecutionViewModel> opened = new SimpleObjectProperty<>();
    private final ReadOnlyIntegerWrapper running = new ReadOnlyIntegerWrapper();

    public Runs(Services services) {
        this.services = services;
        Timers.repeatWhile(
                running.map(count -> count.intValue() > 0),
                BETWEEN_POLLS,
                () -> here().forEach(ExecutionViewModel::poll));
    }

    /** Runs a job, after asking for whatever its file allows it to destroy. */
    public void run(Job job, Path file) {
        Request request = new Request(job, file.toAbsolutePath().toString(), RunOptions.DEFAULT);
        Consent.savedIn(job)
                .ifPresentOrElse(consent -> consent.ask(services.questions(), request, this::run), () -> run(request));
    }

    /** Runs a request to which the user has consented. */
    public void run(Request request) {
        start(
                request.job().name(),
                "execution.activity.checking",
                () -> services.maskwright().run(request));
    }

    public void runSample() {
        Maskwright maskwright = services.maskwright();
        String name = Texts.get("execution.sample");
        // Making the sample anew would pull the source from under a run of it.
        here().stream()
                .filter(run -> run.hasName(name))
                .findFirst()
                .ifPresentOrElse(
                        opened::set,
                        () -> start(
                                name,
                                "execution.activity.sample",
                                () -> maskwright.run(
                                        Demo.prepare(maskwright.discovery(), Sample.folder(maskwright)),
                                        Sample.OPTIONS)));
    }

    /** Brings an execution to the front, and then hands it on. */
    public void open(long id, Consumer<ExecutionViewModel> then) {
        services.attempt(
                "execution.open.failed",
                () -> services.maskwright().executions().get(id),
                execution -> {
                    ExecutionViewModel model = known.stream()
                            .filter(run -> run.id().equals(Optional.of(id)))
                            .max(Comparator.comparing(ExecutionViewModel::runsHere))
                            .orElseGet(() -> add(execution.jobName()));
                    if (!model.runsHere()) {
                        model.show(execution);
                    }
                    opened.set(model);
                    then.accept(model);
                });
    }

    /** The execution in front; null while the history is. */
    public ObjectProperty<ExecutionViewModel> opened() {
        return opened;
    }

    /** The runs that have no execution on record: being checked, or refused. */
    public List<ExecutionViewModel> unrecorded() {
        return known.stream().filter(run -> run.id().isEmpty()).toList();
    }

    /** How many run in this window. */
    public ReadOnlyIntegerProperty running() {
        return running.getReadOnlyProperty();
    }

    public void cancelAll() {
        here().forEach(ExecutionViewModel::cancel);
    }

    private void start(String name, String activityKey, Supplier<Run> preparation) {
        ExecutionViewModel model = add(name);
        model.start(Texts.get(activityKey), preparation);
        opened.set(model);
    }

    private ExecutionViewModel add(String name) {
        // What has ended can be read again from the workspace, and only a job's latest refusal matters.
        known.removeIf(run -> !run.runsHere() && (run.id().isPresent() || run.hasName(name)));
        ExecutionViewModel model = new ExecutionViewModel(services, name);
        known.add(model);
        model.whenStartedOrStopped(() -> running.set(here().size()));
        return model;
    }

    private List<ExecutionViewModel> here() {
        return known.stream().filter(ExecutionViewModel::runsHere).toList();
    }
}
