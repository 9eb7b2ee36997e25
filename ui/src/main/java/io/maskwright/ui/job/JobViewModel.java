package io.maskwright.ui.job;

import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobDocument;
import io.maskwright.core.problem.Refusal;
import io.maskwright.ui.editor.EditedJob;
import io.maskwright.ui.editor.Editors;
import io.maskwright.ui.editor.Step;
import io.maskwright.ui.execution.Runs;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Texts;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** A saved job that is being edited. Saving changes only what she changed, so its file keeps all else. */
public final class JobViewModel {
    private final Services services;
    private final Runs runs;
    private final EditedJob job;
    private final Editors editors;
    private final ObjectProperty<JobDocument> document;

    /** Holds null for the General tab. */
    private final ObjectProperty<Step> tab = new SimpleObjectProperty<>();

    public JobViewModel(Services services, Runs runs, JobDocument opened, Runnable showSettings) {
        this.services = services;
        this.runs = runs;
        this.document = new SimpleObjectProperty<>(opened);
        this.job = new EditedJob(opened.job(), false);
        this.editors = new Editors(services, job, tab::set, showSettings);
        tab.subscribe((left, entered) -> {
            Runnable enter = () -> Optional.ofNullable(tab.get()).ifPresent(editors::enter);
            editors.commit(Stream.ofNullable(left).toList(), enter, invalid -> enter.run());
        });
    }

    public Path file() {
        return document.get().file();
    }

    /** Goes on at once if nothing is unsaved, and otherwise asks first. */
    public void leave(Runnable then) {
        Runnable ask = () -> services.questions()
                .confirm("job.discard", then, document.get().job().name());
        editors.commit(editors.visited(), () -> (unsaved().getValue() ? ask : then).run(), invalid -> ask.run());
    }

    void save() {
        save(() -> {});
    }

    void run() {
        save(() -> runs.run(document.get().job(), file()));
    }

    EditedJob job() {
        return job;
    }

    Editors editors() {
        return editors;
    }

    ObjectProperty<Step> tab() {
        return tab;
    }

    ObservableValue<Boolean> unsaved() {
        return document.flatMap(saved -> job.property().map(edited -> !edited.equals(saved.job())));
    }

    private void save(Runnable then) {
        editors.commit(
                editors.visited(),
                () -> {
                    // A table that was ticked, or another source, may hold columns that nobody has looked at.
                    if (job.needsDiscovery().get()) {
                        tab.set(Step.INVENTORY);
                        editors.enter(Step.INVENTORY);
                    } else {
                        commitName(() -> write(then));
                    }
                },
                tab::set);
    }

    private void commitName(Runnable then) {
        if (job.get().name().equalsIgnoreCase(document.get().job().name())) {
            then.run();
        } else {
            editors.review().name().commit(valid -> (valid ? then : (Runnable) () -> tab.set(null)).run());
        }
    }

    private void write(Runnable then) {
        JobDocument opened = document.get();
        Job edited = job.get();
        services.attempt(
                "job.save.failed",
                () -> services.maskwright()
                        .inventories()
                        .save(current(opened, edited), edited)
                        .document(),
                saved -> {
                    document.set(saved);
                    job.edit(now -> now.equals(edited) ? saved.job() : now);
                    then.run();
                });
    }

    /** Saving a connector rewrites the jobs that use it, which is no conflict with the same edit made here. */
    private static JobDocument current(JobDocument opened, Job edited) {
        JobDocument now = JobDocument.open(opened.file());
        boolean onlyOwnEdits = now.job().withConnector(opened.job().connector()).equals(opened.job())
                && Stream.of(opened.job(), edited)
                        .anyMatch(known -> known.connector().equals(now.job().connector()));
        if (!onlyOwnEdits && edited.equals(opened.job())) {
            throw new Refusal("Job file", Texts.get("job.changed"));
        }
        return onlyOwnEdits ? now : opened;
    }
}
