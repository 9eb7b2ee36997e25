package io.maskwright.ui.wizard;

import atlantafx.base.theme.Styles;
import io.maskwright.ui.editor.Step;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Shown;
import io.maskwright.ui.kit.Theme;
import java.time.Duration;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The wizard: its steps on the left, the current one's editor, and the way on below. */
public final class WizardView extends BorderPane {
    private static final Duration BETWEEN_DRAFTS = Duration.ofSeconds(2);

    public WizardView(WizardViewModel model) {
        StackPane body = new StackPane();
        body.setMinSize(0, 0);
        Label title = Controls.label(model.step().map(Step::title), "page-title");
        title.setId("step-title");
        title.setMinWidth(USE_PREF_SIZE);
        HBox heading = Layouts.row(title, Controls.label(model.step().map(Step::purpose), Styles.TEXT_MUTED));
        heading.setId("step-heading");
        model.step().subscribe(step -> body.getChildren().setAll(model.editors().view(step)));
        BorderPane work = new BorderPane(Controls.styled("page", new VBox(heading, Layouts.tall(body))));
        work.setBottom(buttons(model));
        work.setMinSize(0, 0);
        setLeft(new StepList(model));
        setCenter(work);
        setMinSize(0, 0);
        Theme.addStylesheet(this, "wizard");
        Shown.repeat(this, BETWEEN_DRAFTS, () -> model.keepDraft(() -> {}));
    }

    private static Node buttons(WizardViewModel model) {
        ObservableValue<Boolean> last = model.step().map(step -> step == Step.REVIEW);
        ObservableValue<Boolean> busy = model.busy();
        Button back = Controls.button("wizard.back", model::back);
        back.disableProperty().bind(model.step().map(step -> step.number() == 1));
        Button next = Controls.button("wizard.next", Feather.ARROW_RIGHT, model::next, Styles.ACCENT);
        next.setContentDisplay(ContentDisplay.RIGHT);
        next.disableProperty().bind(busy);
        Button save = Controls.button("wizard.save", model::save);
        save.disableProperty().bind(busy);
        Button run = Controls.button("wizard.run", Feather.PLAY, model::saveAndRun, Styles.ACCENT);
        run.disableProperty()
                .bind(model.editors().review().ready().flatMap(ready -> busy.map(waiting -> waiting || !ready)));
        return Controls.styled(
                "wizard-buttons",
                Layouts.row(
                        Controls.button("wizard.close", model::close, Styles.FLAT),
                        Layouts.spacer(),
                        back,
                        Controls.shownWhile(last.map(isLast -> !isLast), next),
                        Controls.shownWhile(last, save),
                        Controls.shownWhile(last, run)));
    }
}
