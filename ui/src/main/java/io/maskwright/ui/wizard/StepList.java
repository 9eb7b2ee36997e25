package io.maskwright.ui.wizard;

import io.maskwright.ui.editor.Step;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Texts;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows where she is, which steps are done and which are wrong, and leads to any that she has reached. */
final class StepList extends VBox {
    private final WizardViewModel model;

    StepList(WizardViewModel model) {
        this.model = model;
        getStyleClass().add("step-list");
        getChildren().add(Controls.label(Texts.get("wizard.title"), "panel-title"));
        Stream.of(Step.values()).forEach(step -> getChildren().add(entry(step)));
    }

    private Button entry(Step step) {
        Button entry = new Button(step.title());
        entry.setId("step-" + step.key());
        entry.setMaxWidth(Double.MAX_VALUE);
        entry.setOnAction(event -> model.goTo(step));
        Runnable draw = () -> draw(entry, step);
        Stream.<ObservableValue<?>>of(model.step(), model.reached(), model.wrong())
                .forEach(value -> value.addListener((observed, before, now) -> draw.run()));
        draw.run();
        return entry;
    }

    private void draw(Button entry, Step step) {
        boolean current = step == model.step().getValue();
        boolean wrong = model.wrong().getValue().contains(step);
        boolean done = !current && step.compareTo(model.reached().getValue()) < 0;
        String state = wrong ? "wrong" : done ? "done" : "open";
        Node sign = wrong || done
                ? new FontIcon(wrong ? Feather.X : Feather.CHECK)
                : Controls.label(Texts.number(step.number()));
        entry.setGraphic(Controls.styled(state, Controls.styled("step-mark", new StackPane(sign))));
        entry.setAccessibleText(Texts.get("wizard.state." + state, step.number(), step.title()));
        entry.pseudoClassStateChanged(Controls.CURRENT, current);
        entry.setDisable(step.compareTo(model.reached().getValue()) > 0);
    }
}
