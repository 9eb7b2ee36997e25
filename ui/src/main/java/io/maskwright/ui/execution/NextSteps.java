package io.maskwright.ui.execution;

import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.job.Job;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Request;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Texts;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiFunction;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.value.ObservableValue;

/** What she can do about an execution that has ended, and when each step is on offer. */
record NextSteps(Services services, ExecutionViewModel model) {
    /** Whether there is an execution on record. */
    ObservableValue<Boolean> reportable() {
        return model.outcome()
                .flatMap(ended -> model.execution().map(known -> true))
                .orElse(false);
    }

    void openReport() {
        model.id().ifPresent(new Reports(services)::open);
    }

    void saveReport() {
        model.id().ifPresent(new Reports(services)::save);
    }

    ObservableValue<Boolean> restartable() {
        return onceEnded((ended, request) -> model.execution().map(Execution::restartable));
    }

    void askToRestart() {
        new RestartOptions(model.execution().getValue(), model.request().getValue())
                .ask(services.questions(), model::restart);
    }

    /** Whether there may be working data: an unfinished load, or staged files that the job retains. */
    ObservableValue<Boolean> cleanable() {
        return onceEnded((ended, request) -> model.execution()
                .map(shown -> shown.restartable() || request.job().retainExecutionData() == Job.Retention.ALWAYS));
    }

    void askToClean() {
        long id = model.id().orElseThrow();
        services.questions()
                .confirm(
                        "execution.cleaning",
                        () -> services.attempt(
                                "execution.cleaning.failed",
                                () -> services.maskwright().clean(id, message -> {}),
                                model::refresh));
    }

    /** Whether the run was refused for want of this consent. */
    ObservableValue<Boolean> lacks(Consent consent) {
        return onceEnded((ended, request) -> new ReadOnlyBooleanWrapper(
                Consent.lacking(ended.findings(), request.job().with(request.options()))
                        .equals(Optional.of(consent))));
    }

    /** Runs the job with the edits made since it was refused, unless one would move the consent to another target. */
    void askFor(Consent consent) {
        Maskwright maskwright = services.maskwright();
        consent.ask(
                services.questions(),
                model.request().getValue(),
                given -> model.start(
                        Texts.get("execution.activity.checking"), () -> maskwright.run(maskwright.reread(given))));
    }

    /** Holds null unless the job came from a file. */
    ObservableValue<Path> jobFile() {
        return model.outcome()
                .flatMap(ended -> model.request())
                .map(Request::jobFile)
                .map(Path::of);
    }

    private ObservableValue<Boolean> onceEnded(BiFunction<Outcome, Request, ObservableValue<Boolean>> offered) {
        return model.outcome()
                .flatMap(ended -> model.request().flatMap(request -> offered.apply(ended, request)))
                .orElse(false);
    }
}
