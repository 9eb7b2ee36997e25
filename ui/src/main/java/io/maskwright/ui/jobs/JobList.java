package io.maskwright.ui.jobs;

import atlantafx.base.theme.Styles;
import io.maskwright.ui.execution.ExecutionViewModel;
import io.maskwright.ui.execution.Phase;
import io.maskwright.ui.execution.Runs;
import io.maskwright.ui.execution.TargetName;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Notice;
import io.maskwright.ui.kit.NoticeView;
import io.maskwright.ui.kit.Remembered;
import io.maskwright.ui.kit.Shown;
import io.maskwright.ui.kit.Tables;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Theme;
import io.maskwright.ui.kit.Tone;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** The saved jobs, under whatever waits for her: an unfinished execution, or a draft. */
final class JobList extends VBox {
    private final JobsViewModel model;
    private final TableView<JobRow> table;

    JobList(JobsViewModel model, Remembered remembered) {
        this.model = model;
        this.table = table(remembered);
        Node heading = Layouts.heading(
                Controls.label(Texts.get("jobs.title")),
                Controls.label(Texts.get("jobs.subtitle")),
                Controls.button("jobs.import", model::importJob),
                Controls.button("jobs.new", Feather.PLUS, model::newJob, Styles.ACCENT));
        Node actions = Layouts.row(
                action("jobs.run", Feather.PLAY, model::run),
                action("jobs.open", Feather.EDIT_2, row -> model.open(row.file())),
                action("jobs.export", Feather.SHARE, model::export),
                Layouts.spacer(),
                action("jobs.delete", Feather.TRASH_2, model::delete));
        ObservableValue<Boolean> any = Bindings.isNotEmpty(model.rows);
        getChildren()
                .addAll(
                        Controls.shownWhile(any, heading),
                        new NoticeView(model.failure),
                        unfinished(),
                        draft(),
                        Layouts.tall(Controls.shownWhile(any, Layouts.column(actions, Layouts.tall(table)))),
                        Layouts.tall(Controls.shownWhile(model.none, new Welcome(model))));
        getStyleClass().add("page");
        Theme.addStylesheet(this, "jobs");
        Shown.each(this, model::refresh);
        model.runs().running().subscribe((before, now) -> {
            if (getScene() != null) {
                model.refresh();
            }
        });
    }

    private Node unfinished() {
        Runs runs = model.runs();
        return new NoticeView(
                model.unfinished.map(execution -> new Notice(
                        Tone.WARNING,
                        Texts.get("jobs.unfinished.title", execution.jobName()),
                        Texts.get(
                                "jobs.unfinished.text",
                                Texts.dateAndTime(execution.createTime()),
                                TargetName.of(execution.target())),
                        "")),
                Controls.button(
                        "jobs.details", () -> runs.open(model.unfinished.get().id(), shown -> {})),
                Controls.button(
                        "jobs.restart",
                        Feather.ROTATE_CW,
                        () -> runs.open(model.unfinished.get().id(), ExecutionViewModel::restart),
                        Styles.ACCENT));
    }

    private Node draft() {
        Notice waiting = new Notice(Tone.ACCENT, Texts.get("jobs.draft.title"), Texts.get("jobs.draft.text"), "");
        return new NoticeView(
                model.hasDraft.map(exists -> exists ? waiting : null),
                Controls.button("jobs.discard", model::discardDraft),
                Controls.button("jobs.continue", model::newJob));
    }

    private Button action(String key, Ikon icon, Consumer<JobRow> action) {
        Button button = Controls.button(
                key, icon, () -> action.accept(table.getSelectionModel().getSelectedItem()));
        button.disableProperty()
                .bind(table.getSelectionModel().selectedItemProperty().isNull());
        return button;
    }

    private TableView<JobRow> table(Remembered remembered) {
        TableView<JobRow> jobs = Tables.of("jobs.table", model.rows);
        Tables.column(jobs, "jobs.name", 260, JobRow::name);
        Tables.column(jobs, "jobs.source", 200, JobRow::source);
        Tables.column(jobs, "jobs.target", 200, JobRow::target);
        Tables.column(jobs, "jobs.when", 190, JobRow::when);
        Tables.drawn(
                Tables.liveColumn(jobs, "jobs.status", 120, row -> new ReadOnlyObjectWrapper<>(row.lastRun())),
                Phase::pill);
        Tables.onOpen(jobs, row -> model.open(row.file()));
        Tables.keepSelection(jobs, JobRow::file);
        remembered.columnsOf(jobs);
        return jobs;
    }
}
