package io.maskwright.ui.execution;

import atlantafx.base.theme.Styles;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Lazy;
import io.maskwright.ui.kit.NoticeView;
import io.maskwright.ui.kit.Remembered;
import io.maskwright.ui.kit.Shown;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Theme;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.SplitMenuButton;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** An execution: how it stands or ended, its totals and throughput, a row for each table, and its log. */
public final class ExecutionView extends VBox {
    private static final Duration BETWEEN_READS = Duration.ofSeconds(1);

    private final ExecutionViewModel model;

    /** The user may go back to the history, or on to the job's file to correct it. */
    public ExecutionView(ExecutionViewModel model, Remembered remembered, Runnable back, Consumer<Path> editJob) {
        this.model = model;
        NoticeView notice = new NoticeView(model.notice());
        Tab log = new Tab(Texts.get("execution.log"));
        log.setId("log-tab");
        Tab tables = new Tab(
                Texts.get("execution.tablesTab"),
                Controls.label(Texts.get("execution.tables.empty"), Styles.TEXT_MUTED));
        Tab verification = new Tab(Texts.get("execution.verification"));
        verification.setId("verification-tab");
        Supplier<Node> findings = Lazy.of(() -> new VerificationPane(model));
        verification.setOnSelectionChanged(changed -> verification.setContent(findings.get()));
        TabPane tabs = Layouts.tabs(tables, verification, log);
        model.verification().latest().subscribe(found -> {
            verification.setGraphic(
                    found == null ? null : VerificationViewModel.tone(found).icon());
            if (found != null && !found.faults().isEmpty()) {
                tabs.getSelectionModel().select(verification);
            }
        });
        // The table, the chart and the log are each built once they have something to show, so that no one frame takes
        // long.
        Supplier<Node> table = Lazy.of(() -> tables(remembered));
        model.totals().subscribe(totals -> {
            if (!model.lines().isEmpty()) {
                tables.setContent(table.get());
            }
        });
        Supplier<Node> logText = Lazy.of(this::log);
        BooleanBinding begun = Bindings.isNotEmpty(model.lines())
                .or(Bindings.createBooleanBinding(
                        () -> model.phase().get().busy() || model.id().isPresent(), model.phase()));
        getChildren()
                .addAll(
                        heading(back, editJob),
                        notice,
                        Controls.shownWhile(begun, summary()),
                        Controls.shownWhile(begun, Layouts.tall(tabs)));
        setId("execution");
        getStyleClass().add("page");
        Theme.addStylesheet(this, "execution");
        log.setOnSelectionChanged(changed -> {
            log.setContent(logText.get());
            model.readLog();
        });
        Shown.repeat(this, BETWEEN_READS, () -> {
            model.refresh();
            if (log.isSelected()) {
                model.readLog();
            }
        });
    }

    private Node heading(Runnable back, Consumer<Path> editJob) {
        ObservableValue<Boolean> busy = model.phase().map(Phase::busy);
        Button cancel = Controls.button("execution.cancel", Feather.SQUARE, model::cancel);
        cancel.disableProperty().bind(model.phase().isEqualTo(Phase.STOPPING));
        ObservableValue<Path> file = model.jobFile();
        HBox heading = Layouts.heading(
                Controls.label(model.title()),
                Controls.label(model.subtitle()),
                Controls.shownWhile(busy, cancel),
                Controls.shownWhile(
                        busy.flatMap(running -> file.map(known -> !running)).orElse(false),
                        Controls.button("execution.job", () -> editJob.accept(file.getValue()))),
                Controls.shownWhile(model.reportable(), report()),
                Controls.shownWhile(model.cleanable(), Controls.button("execution.clean", model::askToClean)),
                Controls.shownWhile(model.restartable(), Controls.button("execution.restartWith", model::askToRestart)),
                Controls.shownWhile(
                        model.restartable(),
                        Controls.button("execution.restart", Feather.ROTATE_CW, model::restart, Styles.ACCENT)));
        for (Consent consent : Consent.values()) {
            String key = "execution.remedy." + consent.name().toLowerCase(Locale.ROOT);
            heading.getChildren()
                    .add(Controls.shownWhile(
                            model.lacks(consent), Controls.button(key, () -> model.askFor(consent), Styles.DANGER)));
        }
        heading.getChildren().add(0, Controls.iconButton("execution.back", Feather.ARROW_LEFT, back));
        return heading;
    }

    private Node report() {
        SplitMenuButton report =
                new SplitMenuButton(Controls.menuItem(Texts.get("execution.report.save"), model::saveReport));
        report.setId("execution-report");
        report.setText(Texts.get("execution.report"));
        report.setGraphic(new FontIcon(Feather.FILE_TEXT));
        report.setMinWidth(USE_PREF_SIZE);
        report.setOnAction(event -> {
            if (report.equals(event.getTarget())) {
                model.openReport();
            }
        });
        return report;
    }

    private Node summary() {
        ProgressBar bar = new ProgressBar(0);
        bar.setAccessibleText(Texts.get("execution.figure.overall"));
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.progressProperty().bind(model.totals().map(Totals::fraction).orElse(0.0));
        StackPane state = new StackPane();
        model.phase().subscribe(phase -> {
            state.getChildren().setAll(phase.pill());
            bar.pseudoClassStateChanged(Styles.STATE_SUCCESS, phase == Phase.SUCCEEDED);
        });
        Label activity = Controls.label(model.totals().map(Totals::activity), Styles.TEXT_MUTED);
        HBox figures = new HBox(
                figure("tables", 1, Totals::tables),
                figure("rows", 2, Totals::rows),
                figure("rate", 1, Totals::rate),
                figure("timeLeft", 1, Totals::timeLeft));
        VBox totals = Controls.stretched(Controls.styled(
                "totals",
                new VBox(
                        figures,
                        Layouts.row(
                                state,
                                Controls.stretched(bar),
                                Controls.shownWhile(model.phase().map(Phase::busy), activity)))));
        HBox summary = Controls.styled("panel", new HBox(totals));
        model.totals().subscribe(polled -> {
            if (model.throughput().size() > 1 && summary.getChildren().size() == 1) {
                summary.getChildren().add(new ThroughputChart(model.throughput()));
            }
        });
        summary.setId("summary");
        summary.setMinHeight(USE_PREF_SIZE);
        return summary;
    }

    private Node figure(String name, int shares, Function<Totals, String> value) {
        Label number = Controls.label(model.totals().map(value), "figure-number");
        number.setId("figure-" + name);
        Label caption = Controls.label(Texts.get("execution.figure." + name), "field-label");
        caption.setLabelFor(number);
        VBox figure = Controls.stretched(new VBox(caption, number));
        // Fixed shares, so that growing numbers do not push their neighbours about.
        figure.setPrefWidth(shares * 120.0);
        return figure;
    }

    private Node tables(Remembered remembered) {
        return Layouts.column(
                Layouts.tall(ProgressTable.of(model.lines(), remembered)),
                Controls.label(model.totals().map(Totals::postLoad), "hint", "post-load"));
    }

    private Node log() {
        TextArea text = new TextArea();
        text.setId("log");
        text.setEditable(false);
        text.setWrapText(true);
        text.setPrefRowCount(3);
        text.setAccessibleText(Texts.get("execution.log"));
        text.textProperty().bind(model.log());
        return new StackPane(text);
    }
}
