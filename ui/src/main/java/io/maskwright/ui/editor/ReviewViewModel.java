package io.maskwright.ui.editor;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.plumbing.Shell;
import io.maskwright.core.problem.Finding;
import io.maskwright.ui.execution.Consent;
import io.maskwright.ui.kit.Latest;
import io.maskwright.ui.kit.Wording;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** The last look at a job before it runs: its pre-checks, its approval, and her consent to what it replaces. */
public final class ReviewViewModel {
    final StringProperty typedTarget = new SimpleStringProperty("");
    final StringProperty approver = new SimpleStringProperty(System.getProperty("user.name"));
    final StringProperty approvalError = new SimpleStringProperty("");

    private final Maskwright maskwright;
    private final EditedJob job;
    private final JobName name;
    private final Latest checking = new Latest();
    private final Latest approving = new Latest();
    private final ObjectProperty<Review> review = new SimpleObjectProperty<>();

    ReviewViewModel(Maskwright maskwright, EditedJob job) {
        this.maskwright = maskwright;
        this.job = job;
        this.name = new JobName(maskwright.library().jobs(), job);
    }

    public JobName name() {
        return name;
    }

    /** Whether every check has passed, and the target's name has been typed if rows would be lost. */
    public ObservableValue<Boolean> ready() {
        return review.flatMap(found -> typedTarget.map(typed -> found.passed()
                        && (found.consent().isEmpty() || typed.strip().equals(targetName()))))
                .orElse(false);
    }

    /** The options to which she has consented. Only for a job that is {@link #ready}. */
    public RunOptions options() {
        return review.get().options();
    }

    /** The steps that have a failed check. */
    public ObservableValue<Set<Step>> failing() {
        return review.map(found -> found.findings().stream()
                        .filter(Finding::failed)
                        .flatMap(finding -> Step.fixing(finding).stream())
                        .collect(toSet()))
                .orElse(Set.of());
    }

    void check() {
        Job asked = job.get();
        review.set(null);
        typedTarget.set("");
        approvalError.set("");
        checking.ask(() -> Review.of(maskwright, asked), review::set, failure -> review.set(Review.of(failure)));
    }

    void approve() {
        Job asked = job.get();
        String by = approver.get();
        approving.ask(
                () -> maskwright.inventories().approve(asked, by),
                approved -> {
                    job.edit(current -> current.equals(asked) ? approved : current);
                    check();
                },
                refused -> approvalError.set(
                        Wording.of(refused).lines().findFirst().orElse("")));
    }

    /** Holds null while the checks run. */
    ObservableValue<Review> review() {
        return review;
    }

    String targetName() {
        return Consent.nameToType(job.get());
    }

    ObservableValue<String> command() {
        return job.property()
                .flatMap(current -> review.map(Review::options)
                        .orElse(RunOptions.DEFAULT)
                        .map(options -> command(current, options)));
    }

    private static String command(Job job, RunOptions options) {
        return "maskwright run " + Shell.argument(job.name())
                + (options.replace() ? " --replace" : "")
                + (options.recreate() ? " --recreate" : "")
                + (options.inPlace() ? " --in-place" : "");
    }
}
