package io.maskwright.ui.editor;

import io.maskwright.core.library.SavedJobs;
import io.maskwright.ui.execution.TargetName;
import io.maskwright.ui.kit.Background;
import io.maskwright.ui.kit.FormRow;
import io.maskwright.ui.kit.Wording;
import io.maskwright.ui.library.Inputs;
import java.util.function.Consumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The job's name as it is typed, and whether another job has it. */
public final class JobName {
    private final SavedJobs jobs;
    private final EditedJob job;
    private final String savedName;
    private final StringProperty typed;
    private final StringProperty error = new SimpleStringProperty("");

    public JobName(SavedJobs jobs, EditedJob job) {
        this.jobs = jobs;
        this.job = job;
        this.savedName = job.isNew() ? "" : job.get().name();
        this.typed = new SimpleStringProperty(job.get().name());
        typed.subscribe((before, now) -> {
            error.set("");
            job.edit(current -> current.withName(now.strip()));
        });
    }

    public FormRow row() {
        return Inputs.text("editor.name", typed).error(error);
    }

    /** Names a job that has no name yet after its source. */
    void suggest() {
        String wanted = TargetName.of(job.get().connector().source().safeUrl()).replaceFirst("(?<=.)\\.\\w+$", "");
        if (typed.get().isEmpty()) {
            Background.run(() -> jobs.freeName(wanted), typed::set, failure -> error.set(Wording.of(failure)));
        }
    }

    public void commit(Consumer<Boolean> valid) {
        String name = job.get().name();
        if (!name.isEmpty() && name.equalsIgnoreCase(savedName)) {
            valid.accept(true);
            return;
        }
        Background.run(() -> jobs.checkName(name), () -> valid.accept(true), failure -> {
            error.set(Wording.of(failure));
            valid.accept(false);
        });
    }
}
