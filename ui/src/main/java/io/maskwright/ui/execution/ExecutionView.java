package io.maskwright.ui.execution;

import atlantafx.base.theme.Styles;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Lazy;
import io.maskwright.ui.kit.NoticeView;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Shown;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Theme;
import io.maskwright.ui.kit.Timers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.VBox;

/** An execution: how it stands or ended, its totals and throughput, a row for each table, and its log. */
public final class ExecutionView extends VBox {
    private static final Duration BETWEEN_READS = Duration.ofSeconds(1);

    private final Services services;
    private final ExecutionViewModel model;
    private final ProgressViewModel progress;

    /** The user may go back to the history, or on to the job's file to correct it. */
    public ExecutionView(Services services, ExecutionViewModel model, Runnable back, Consumer<Path> editJob) {
        this.services = services;
        this.model = model;
        this.progress = model.progress();
        setId("execution");
        getStyleClass().add("page");
        Theme.addStylesheet(this, "execution");
        BooleanBinding begun = Bindings.isNotEmpty(progress.lines())
                .or(Bindings.createBooleanBinding(
                        () -> model.phase().get().busy() || model.id().isPresent(), model.phase()));
        Tab tables = new Tab(
                Texts.get("execution.tablesTab"),
                Controls.label(Texts.get("execution.tables.empty"), Styles.TEXT_MUTED));
        // The run is starting on the same processors, so no one frame may take long.
        Timers.inTurn(
                () -> getChildren()
                        .addAll(ExecutionHeading.of(services, model, back, editJob), new NoticeView(model.notice())),
                () -> getChildren().add(Controls.shownWhile(begun, new Summary(model))),
                () -> getChildren().add(Controls.shownWhile(begun, Layouts.tall(tabs(tables)))),
                () -> fillOnceThereAreLines(tables));
        Shown.repeat(this, BETWEEN_READS, model::refresh);
    }

    private TabPane tabs(Tab tables) {
        Tab verification = Layouts.tab("execution.verification", "verification-tab", () -> new VerificationPane(model));
        Tab log = Layouts.tab(
                "execution.log",
                "log-tab",
                () -> new LogPane(services.maskwright().executions(), model));
        TabPane tabs = Layouts.tabs(tables, verification, log);
        model.verification().latest().subscribe(found -> {
            verification.setGraphic(
                    found == null ? null : VerificationViewModel.tone(found).icon());
            if (found != null && !found.faults().isEmpty()) {
                tabs.getSelectionModel().select(verification);
            }
        });
        return tabs;
    }

    private void fillOnceThereAreLines(Tab tables) {
        Supplier<Node> table = Lazy.of(() -> Layouts.column(
                Layouts.tall(ProgressTable.of(progress.lines(), services.remembered())),
                Controls.label(progress.totals().map(Totals::postLoad), "hint", "post-load")));
        progress.totals().subscribe(totals -> {
            if (!progress.lines().isEmpty() && tables.getContent() instanceof Label) {
                Timers.inTurn(() -> tables.setContent(table.get()));
            }
        });
    }
}
