package io.maskwright.ui.execution;

import atlantafx.base.theme.Styles;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Texts;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The totals, the overall bar and the throughput. */
final class Summary extends HBox {
    private final ProgressViewModel progress;

    Summary(ExecutionViewModel model) {
        progress = model.progress();
        ProgressBar bar = new ProgressBar(0);
        bar.setAccessibleText(Texts.get("execution.figure.overall"));
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.progressProperty().bind(progress.totals().map(Totals::fraction).orElse(0.0));
        StackPane state = new StackPane();
        model.phase().subscribe(phase -> {
            state.getChildren().setAll(phase.pill());
            bar.pseudoClassStateChanged(Styles.STATE_SUCCESS, phase == Phase.SUCCEEDED);
        });
        Label activity = Controls.label(progress.totals().map(Totals::activity), Styles.TEXT_MUTED);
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
        getChildren().add(totals);
        getStyleClass().add("panel");
        progress.totals().subscribe(polled -> {
            if (progress.throughput().size() > 1 && getChildren().size() == 1) {
                getChildren().add(new ThroughputChart(progress.throughput()));
            }
        });
        setId("summary");
        setMinHeight(USE_PREF_SIZE);
    }

    private Node figure(String name, int shares, Function<Totals, String> value) {
        Label number = Controls.label(progress.totals().map(value), "figure-number");
        number.setId("figure-" + name);
        Label caption = Controls.label(Texts.get("execution.figure." + name), "field-label");
        caption.setLabelFor(number);
        VBox figure = Controls.stretched(new VBox(caption, number));
        // Fixed shares, so that growing numbers do not push their neighbours about.
        figure.setPrefWidth(shares * 120.0);
        return figure;
    }
}
