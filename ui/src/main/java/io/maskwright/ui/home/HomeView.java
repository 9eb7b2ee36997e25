package io.maskwright.ui.home;

import atlantafx.base.theme.Styles;
import io.maskwright.ui.execution.ExecutionView;
import io.maskwright.ui.execution.Phase;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Theme;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The two ways to start: large on the first screen, and in a bar above an execution. */
public final class HomeView extends StackPane {
    private static final double LOGO_SIZE = 72;

    private final HomeViewModel model;
    private final Runnable openJob;

    /** @param chooseJob asks the user for a job file */
    public HomeView(HomeViewModel model, Supplier<Optional<Path>> chooseJob) {
        this.model = model;
        this.openJob = () -> chooseJob.get().ifPresent(model::open);
        Node welcome = welcome();
        Node work = work();
        model.execution()
                .phase()
                .map(phase -> phase == Phase.NONE ? welcome : work)
                .subscribe(shown -> getChildren().setAll(shown));
    }

    private Node welcome() {
        ImageView logo = new ImageView(Theme.icon());
        logo.setFitWidth(LOGO_SIZE);
        logo.setFitHeight(LOGO_SIZE);
        HBox choices = new HBox(
                choice("home.sample", Controls.button("home.sample", model::runSample, Styles.ACCENT)),
                choice("home.open", Controls.button("home.open", openJob)));
        return Controls.styled(
                "welcome",
                new VBox(
                        logo,
                        Controls.label(Texts.get("home.title"), Styles.TITLE_2),
                        Controls.label(Texts.get("home.promise"), Styles.TEXT_MUTED),
                        Controls.styled("choices", choices)));
    }

    private static Node choice(String key, Button button) {
        Label text = Controls.wrapping(Controls.label(Texts.get(key + ".text")));
        text.setMaxHeight(Double.MAX_VALUE);
        VBox.setVgrow(text, Priority.ALWAYS);
        button.setAccessibleHelp(text.getText());
        return Controls.styled(
                "choice", new VBox(Controls.label(Texts.get(key + ".title"), Styles.TITLE_4), text, button));
    }

    private Node work() {
        HBox bar = Controls.styled(
                "start-bar",
                new HBox(Controls.button("home.open", openJob), Controls.button("home.sample", model::runSample)));
        bar.disableProperty().bind(model.execution().phase().map(Phase::busy));
        ExecutionView execution = new ExecutionView(
                model.execution(), remedy("home.replace", Consent.REPLACE), remedy("home.inPlace", Consent.IN_PLACE));
        VBox.setVgrow(execution, Priority.ALWAYS);
        return new VBox(bar, execution);
    }

    private Node remedy(String key, Consent consent) {
        return Controls.shownWhile(
                model.lacks(consent), Controls.button(key, () -> model.askFor(consent), Styles.DANGER));
    }
}
