package io.maskwright.ui.execution;

import atlantafx.base.theme.Styles;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.NoticeView;
import io.maskwright.ui.kit.Texts;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextArea;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** An execution: how it stands or ended, its totals, and a row for each table. Any screen can hold one. */
public final class ExecutionView extends VBox {
    private static final Duration BETWEEN_POLLS = Duration.millis(200);

    private final ExecutionViewModel model;
    private final ObservableValue<Boolean> busy;

    /** @param remedies further buttons to show beside how a run ended */
    public ExecutionView(ExecutionViewModel model, Node... remedies) {
        this.model = model;
        this.busy = model.phase().map(Phase::busy);
        Button restart = Controls.shownWhile(
                model.restartable(), Controls.button("execution.restart", model::restart, Styles.ACCENT));
        NoticeView notice = new NoticeView(
                model.outcome().map(Outcome::notice),
                Stream.concat(Stream.of(restart), Stream.of(remedies)).toArray(Node[]::new));
        ProgressTable table = new ProgressTable(model.lines());
        setVgrow(table, Priority.ALWAYS);
        VBox progress = Controls.styled(
                "progress",
                new VBox(
                        totals(),
                        table,
                        Controls.label(model.totals().map(Totals::postLoad), Styles.TEXT_MUTED, "post-load")));
        setVgrow(progress, Priority.ALWAYS);
        getChildren()
                .addAll(
                        heading(),
                        notice,
                        Controls.shownWhile(
                                Bindings.isNotEmpty(model.lines())
                                        .or(model.outcome().isNull()),
                                progress),
                        messages());
        getStyleClass().add("execution");
        Timeline poller = new Timeline(new KeyFrame(BETWEEN_POLLS, event -> model.poll()));
        poller.setCycleCount(Animation.INDEFINITE);
        busy.subscribe(running -> {
            if (running) {
                poller.play();
            } else {
                poller.stop();
            }
        });
    }

    private Node heading() {
        Button cancel = Controls.shownWhile(busy, Controls.button("execution.cancel", model::cancel));
        cancel.disableProperty().bind(model.phase().isEqualTo(Phase.STOPPING));
        ObservableValue<String> activity = model.phase()
                .flatMap(phase -> model.totals()
                        .map(totals -> phase == Phase.STOPPING ? Texts.get("activity.stopping") : totals.activity()));
        Label status = Controls.shownWhile(busy, Controls.label(activity, Styles.ACCENT));
        status.setMinWidth(USE_PREF_SIZE);
        Label subtitle = Controls.label(model.subtitle(), Styles.TEXT_MUTED);
        subtitle.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        VBox names = new VBox(Controls.label(model.title(), Styles.TITLE_3), subtitle);
        return Controls.styled("row", new HBox(Controls.stretched(names), status, cancel));
    }

    private Node totals() {
        ProgressBar bar = new ProgressBar();
        bar.setAccessibleText(Texts.get("figure.overall"));
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.progressProperty().bind(model.totals().map(Totals::fraction).orElse(0.0));
        HBox figures = new HBox(
                figure("figure.tables", Totals::tables),
                figure("figure.rows", Totals::rows),
                figure("figure.rate", Totals::rate),
                figure("figure.timeLeft", Totals::timeLeft));
        return Controls.styled("totals", new VBox(figures, bar));
    }

    private Node figure(String key, Function<Totals, String> value) {
        Label number = Controls.label(model.totals().map(value), Styles.TITLE_4);
        number.setId(key.replace('.', '-'));
        Label caption = Controls.label(Texts.get(key), Styles.TEXT_MUTED, Styles.TEXT_SMALL);
        caption.setLabelFor(number);
        VBox figure = Controls.stretched(new VBox(caption, number));
        // Equal shares, so that growing numbers do not push their neighbours about.
        figure.setPrefWidth(0);
        return figure;
    }

    private Node messages() {
        TextArea text = new TextArea();
        text.setEditable(false);
        text.setWrapText(true);
        text.setPrefRowCount(3);
        text.setAccessibleText(Texts.get("messages.accessible"));
        text.textProperty()
                .bind(Bindings.createStringBinding(() -> String.join("\n", model.messages()), model.messages()));
        TitledPane pane = new TitledPane("", text);
        pane.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> Texts.get("messages.title", model.messages().size()), model.messages()));
        pane.setExpanded(false);
        pane.setAnimated(false);
        pane.getStyleClass().add(Styles.DENSE);
        return Controls.shownWhile(Bindings.isNotEmpty(model.messages()), pane);
    }
}
