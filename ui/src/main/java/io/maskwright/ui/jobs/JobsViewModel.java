package io.maskwright.ui.jobs;

import io.maskwright.core.job.JobFile;
import io.maskwright.core.library.SavedJobs;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Executions;
import io.maskwright.ui.execution.Runs;
import io.maskwright.ui.job.JobViewModel;
import io.maskwright.ui.kit.Latest;
import io.maskwright.ui.kit.Notice;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.wizard.Drafts;
import io.maskwright.ui.wizard.WizardViewModel;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The saved jobs, and which of the list, the wizard and one job's page is in front. */
public final class JobsViewModel {
    private record Listing(List<JobRow> rows, Optional<Execution> unfinished) {}

    final ObservableList<JobRow> rows = FXCollections.observableArrayList();
    final BooleanProperty none = new SimpleBooleanProperty();
    final BooleanProperty hasDraft = new SimpleBooleanProperty();
    final ObjectProperty<Execution> unfinished = new SimpleObjectProperty<>();
    final ObjectProperty<Notice> failure = new SimpleObjectProperty<>();

    /** At most one of the two holds something. */
    final ObjectProperty<WizardViewModel> wizard = new SimpleObjectProperty<>();

    final ObjectProperty<JobViewModel> opened = new SimpleObjectProperty<>();

    private final BooleanBinding editing = wizard.isNotNull().or(opened.isNotNull());
    private final Services services;
    private final Runs runs;
    private final Runnable showSettings;
    private final Drafts drafts;
    private final Latest reading = new Latest();

    public JobsViewModel(Services services, Runs runs, Runnable showSettings) {
        this.services = services;
        this.runs = runs;
        this.showSettings = showSettings;
        this.drafts = new Drafts(services);
    }

    /** Opens the wizard, on its draft if there is one. */
    public void newJob() {
        if (wizard.get() == null) {
            leave(() -> WizardViewModel.open(
                    services, drafts, new WizardViewModel.Exits(this::showList, showSettings, runs::run), wizard::set));
        }
    }

    /** Whether the wizard or a job's page is in front. */
    public BooleanBinding editing() {
        return editing;
    }

    public void importJob() {
        services.files().open(Texts.get("jobs.import.title"), "*.json").ifPresent(this::open);
    }

    /** Opens a job file's page, and lists it from now on. */
    public void open(Path file) {
        if (opened.get() == null || !opened.get().file().equals(file)) {
            leave(() -> services.attempt(
                    "jobs.open.failed",
                    () -> jobs().open(file),
                    document -> opened.set(new JobViewModel(services, runs, document, showSettings))));
        }
    }

    /** Goes on once the wizard's draft is written, or she has agreed to drop a job's unsaved changes. */
    public void leave(Runnable then) {
        Runnable left = () -> {
            showList();
            then.run();
        };
        if (wizard.get() != null) {
            wizard.get().suspend(left);
        } else if (opened.get() != null) {
            opened.get().leave(left);
        } else {
            then.run();
        }
    }

    void showList() {
        wizard.set(null);
        opened.set(null);
    }

    void refresh() {
        Executions executions = services.maskwright().executions();
        reading.ask(
                () -> new Listing(
                        jobs().list().stream()
                                .map(job -> JobRow.of(job, executions))
                                .toList(),
                        executions.latestRestartable()),
                found -> {
                    rows.setAll(found.rows());
                    none.set(found.rows().isEmpty());
                    unfinished.set(found.unfinished().orElse(null));
                    failure.set(null);
                },
                cause -> failure.set(Notice.of(Texts.get("jobs.failed"), cause)));
        drafts.exists(hasDraft::set);
    }

    Runs runs() {
        return runs;
    }

    void run(JobRow row) {
        services.attempt("jobs.open.failed", () -> JobFile.read(row.file()), job -> runs.run(job, row.file()));
    }

    void export(JobRow row) {
        services.files()
                .save(Texts.get("jobs.export.title"), String.valueOf(row.file().getFileName()))
                .ifPresent(destination -> services.attempt(
                        "jobs.export.failed",
                        () -> jobs().export(row.file(), destination),
                        export -> services.questions()
                                .tell(
                                        Texts.get("jobs.exported.title"),
                                        Texts.get(
                                                "jobs.exported.text",
                                                destination,
                                                String.join("\n", export.needs())))));
    }

    void delete(JobRow row) {
        services.questions()
                .confirm(
                        row.external() ? "jobs.forgetting" : "jobs.deleting",
                        () -> services.attempt("jobs.delete.failed", () -> jobs().delete(row.file()), this::refresh),
                        row.name());
    }

    void discardDraft() {
        services.questions().confirm("jobs.discarding", () -> drafts.discard(this::refresh));
    }

    private SavedJobs jobs() {
        return services.maskwright().library().jobs();
    }
}
