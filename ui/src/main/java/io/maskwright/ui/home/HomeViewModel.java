package io.maskwright.ui.home;

import io.maskwright.core.demo.Demo;
import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.workspace.Request;
import io.maskwright.ui.execution.ExecutionViewModel;
import io.maskwright.ui.execution.Phase;
import io.maskwright.ui.execution.TargetName;
import io.maskwright.ui.kit.Background;
import io.maskwright.ui.kit.Questions;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.sample.Sample;
import java.nio.file.Path;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Chooses what to run: the sample, a job file, or an execution that was left unfinished. */
public final class HomeViewModel {
    private record OpenedJob(Path file, Job job) {
        String name() {
            return String.valueOf(file.getFileName());
        }
    }

    private final Maskwright maskwright;
    private final Questions questions;
    private final ExecutionViewModel execution;
    private final ObjectProperty<OpenedJob> opened = new SimpleObjectProperty<>();

    public HomeViewModel(Maskwright maskwright, Questions questions) {
        this.maskwright = maskwright;
        this.questions = questions;
        this.execution = new ExecutionViewModel(maskwright);
    }

    public ExecutionViewModel execution() {
        return execution;
    }

    /** Shows the latest unfinished execution, unless the user has started something in the meantime. */
    public void offerUnfinished() {
        Background.run(
                maskwright.executions()::latestRestartable,
                found -> found.filter(unused -> untouched()).ifPresent(execution::show),
                failure -> showFailure(Texts.get("home.workspace"), failure));
    }

    void runSample() {
        opened.set(null);
        execution.start(
                Texts.get("home.sample.name"),
                Texts.get("activity.sample"),
                () -> maskwright.run(Demo.prepare(maskwright.discovery(), Sample.folder(maskwright)), Sample.OPTIONS));
    }

    void open(Path file) {
        Background.run(
                () -> new OpenedJob(file, JobFile.read(file)),
                job -> Consent.savedIn(job.job())
                        .ifPresentOrElse(consent -> ask(job, consent), () -> run(job, RunOptions.DEFAULT)),
                failure -> showFailure(String.valueOf(file.getFileName()), failure));
    }

    /** Whether the job on the screen was refused only for want of this consent. */
    ObservableValue<Boolean> lacks(Consent consent) {
        return execution
                .outcome()
                .flatMap(outcome -> opened.map(job -> consent.lifts(outcome.refused(), job.job())))
                .orElse(false);
    }

    void askFor(Consent consent) {
        ask(opened.get(), consent);
    }

    private void ask(OpenedJob job, Consent consent) {
        String target = job.job().with(consent.options()).connector().target().safeUrl();
        questions.confirmByTyping(
                consent.question(), TargetName.of(target), TargetName.place(target), () -> run(job, consent.options()));
    }

    /** Runs the job as it was read, so that an edit cannot move a consent to another target. */
    private void run(OpenedJob job, RunOptions options) {
        if (!busy()) {
            opened.set(job);
            execution.start(
                    job.name(),
                    Texts.get("activity.checking"),
                    () -> maskwright.run(
                            new Request(job.job(), job.file().toAbsolutePath().toString(), options)));
        }
    }

    private void showFailure(String name, Throwable failure) {
        if (!busy()) {
            opened.set(null);
            execution.showFailure(name, failure);
        }
    }

    private boolean untouched() {
        return execution.phase().get() == Phase.NONE;
    }

    private boolean busy() {
        return execution.phase().get().busy();
    }
}
