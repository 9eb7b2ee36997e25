package io.maskwright.ui.execution;

import atlantafx.base.theme.Styles;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Lazy;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Texts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.SplitMenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** An execution's name, and the buttons that apply to it as it stands. */
final class ExecutionHeading {
    private final ExecutionViewModel model;
    private final NextSteps next;
    private final HBox buttons = Layouts.row();
    private final List<Offer> offers = new ArrayList<>();

    private record Offer(ObservableValue<Boolean> applies, Supplier<Node> button) {}

    private ExecutionHeading(Services services, ExecutionViewModel model, Consumer<Path> editJob) {
        this.model = model;
        this.next = new NextSteps(services, model);
        offer(model.phase().map(Phase::busy), this::cancel);
        offer(
                next.jobFile().map(file -> true).orElse(false),
                () -> Controls.button(
                        "execution.job", () -> editJob.accept(next.jobFile().getValue())));
        offer(next.reportable(), this::report);
        offer(next.cleanable(), () -> Controls.button("execution.clean", next::askToClean));
        offer(next.restartable(), () -> Controls.button("execution.restartWith", next::askToRestart));
        offer(
                next.restartable(),
                () -> Controls.button("execution.restart", Feather.ROTATE_CW, model::restart, Styles.ACCENT));
        for (Consent consent : Consent.values()) {
            offer(
                    next.lacks(consent),
                    () -> Controls.button(
                            "execution.remedy." + consent.name().toLowerCase(Locale.ROOT),
                            () -> next.askFor(consent),
                            Styles.DANGER));
        }
    }

    static Node of(Services services, ExecutionViewModel model, Runnable back, Consumer<Path> editJob) {
        ObservableValue<String> subtitle = model.execution()
                .map(shown -> Texts.get(
                        "execution.subtitle",
                        shown.id(),
                        Texts.dateAndTime(shown.createTime()),
                        TargetName.of(shown.target()),
                        shown.attempts().size()))
                .orElse(Texts.get("execution.notBegun"));
        HBox heading = Layouts.heading(
                Controls.label(model.title()),
                Controls.label(subtitle),
                new ExecutionHeading(services, model, editJob).buttons);
        heading.getChildren().add(0, Controls.iconButton("execution.back", Feather.ARROW_LEFT, back));
        return heading;
    }

    /** A button is made when it first applies, since JavaFX styles even what is hidden. */
    private void offer(ObservableValue<Boolean> applies, Supplier<Node> button) {
        offers.add(new Offer(applies, Lazy.of(button)));
        applies.subscribe(now -> {
            List<Node> shown = offers.stream()
                    .filter(offer -> offer.applies().getValue())
                    .map(offer -> offer.button().get())
                    .toList();
            if (!shown.equals(buttons.getChildren())) {
                buttons.getChildren().setAll(shown);
            }
        });
    }

    private Node cancel() {
        Button cancel = Controls.button("execution.cancel", Feather.SQUARE, model::cancel);
        cancel.disableProperty().bind(model.phase().isEqualTo(Phase.STOPPING));
        return cancel;
    }

    private Node report() {
        SplitMenuButton report =
                new SplitMenuButton(Controls.menuItem(Texts.get("execution.report.save"), next::saveReport));
        report.setId("execution-report");
        report.setText(Texts.get("execution.report"));
        report.setGraphic(new FontIcon(Feather.FILE_TEXT));
        report.setMinWidth(Region.USE_PREF_SIZE);
        report.setOnAction(event -> {
            if (report.equals(event.getTarget())) {
                next.openReport();
            }
        });
        return report;
    }
}
