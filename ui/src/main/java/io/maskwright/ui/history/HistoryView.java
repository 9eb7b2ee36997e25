package io.maskwright.ui.history;

import atlantafx.base.theme.Styles;
import io.maskwright.ui.execution.ExecutionView;
import io.maskwright.ui.execution.Phase;
import io.maskwright.ui.execution.Reports;
import io.maskwright.ui.execution.Runs;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.EmptyState;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Lazy;
import io.maskwright.ui.kit.NoticeView;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Shown;
import io.maskwright.ui.kit.Tables;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TableView;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** The Executions screen: the history, or the one execution that has been opened from it. */
public final class HistoryView extends StackPane {
    private static final Duration BETWEEN_READS = Duration.ofSeconds(1);

    private final Services services;
    private final HistoryViewModel model;

    public HistoryView(Services services, Runs runs, Runnable showJobs, Consumer<Path> editJob) {
        this.services = services;
        this.model = new HistoryViewModel(services, runs);
        Supplier<Node> history = Lazy.of(() -> history(showJobs));
        runs.opened()
                .subscribe(opened -> getChildren()
                        .setAll(
                                opened == null
                                        ? history.get()
                                        : new ExecutionView(
                                                services,
                                                opened,
                                                () -> runs.opened().set(null),
                                                editJob)));
    }

    private Node history(Runnable showJobs) {
        TableView<HistoryRow> table = table();
        Button open = Controls.button(
                "history.open", () -> model.open(table.getSelectionModel().getSelectedItem()));
        open.disableProperty()
                .bind(table.getSelectionModel().selectedItemProperty().isNull());
        Button report = Controls.button(
                "history.report",
                Feather.FILE_TEXT,
                () -> new Reports(services)
                        .open(table.getSelectionModel().getSelectedItem().id()));
        report.disableProperty()
                .bind(table.getSelectionModel()
                        .selectedItemProperty()
                        .map(row -> row.id() == 0)
                        .orElse(true));
        Node empty = new EmptyState(
                Feather.ACTIVITY, "history.empty", Controls.button("history.jobs", showJobs, Styles.ACCENT));
        Node page = Layouts.page(
                "history",
                Layouts.column(
                        new NoticeView(model.failure()),
                        Layouts.tall(Controls.shownWhile(model.empty().not(), table)),
                        Layouts.tall(Controls.shownWhile(model.empty(), empty))),
                Controls.shownWhile(model.more(), Controls.button("history.more", model::showMore)),
                Controls.shownWhile(model.empty().not(), report),
                Controls.shownWhile(model.empty().not(), open));
        Shown.repeat(page, BETWEEN_READS, model::refresh);
        return page;
    }

    private TableView<HistoryRow> table() {
        TableView<HistoryRow> table = Tables.of("history.table", model.rows());
        Tables.figures(Tables.column(table, "history.number", 60, HistoryRow::number));
        Tables.column(table, "history.job", 210, HistoryRow::job);
        Tables.column(table, "history.target", 170, HistoryRow::target);
        Tables.drawn(Tables.column(table, "history.status", 120, HistoryRow::phase), Phase::pill);
        Tables.column(table, "history.note", 200, HistoryRow::note);
        Tables.column(table, "history.started", 190, HistoryRow::started);
        Tables.figures(Tables.column(table, "history.time", 90, HistoryRow::time));
        Tables.onOpen(table, model::open);
        Tables.keepSelection(table, HistoryRow::id);
        table.setPlaceholder(new Region());
        services.remembered().columnsOf(table);
        return table;
    }
}
