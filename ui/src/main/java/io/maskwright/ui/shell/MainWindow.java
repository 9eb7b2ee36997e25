package io.maskwright.ui.shell;

import io.maskwright.core.execution.Maskwright;
import io.maskwright.ui.execution.ExecutionViewModel;
import io.maskwright.ui.home.HomeView;
import io.maskwright.ui.home.HomeViewModel;
import io.maskwright.ui.kit.Questions;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Theme;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.stage.Stage;

/** The window around the screens. */
public final class MainWindow {
    /** With its frame and a task bar, this fits a screen of 1280 by 720. */
    private static final double WIDTH = 1200;

    private static final double HEIGHT = 640;
    private static final double MIN_WIDTH = 960;
    private static final double MIN_HEIGHT = 600;

    private MainWindow() {}

    /** Puts the first screen on a stage. {@code chooseJob} asks the user for a job file. */
    public static void fill(Stage stage, Maskwright maskwright, Supplier<Optional<Path>> chooseJob) {
        Questions questions = new Questions(stage);
        HomeViewModel home = new HomeViewModel(maskwright, questions);
        Scene scene = new Scene(new HomeView(home, chooseJob), WIDTH, HEIGHT);
        Theme.apply(scene);
        stage.setScene(scene);
        stage.setTitle(Texts.get("window.title"));
        stage.getIcons().add(Theme.icon());
        stage.setMinWidth(MIN_WIDTH);
        stage.setMinHeight(MIN_HEIGHT);
        // Some window managers drop the size that a window asks for before it appears.
        stage.setOnShown(shown -> Platform.runLater(stage::sizeToScene));
        stage.setOnCloseRequest(request -> {
            if (home.execution().phase().get().busy()) {
                request.consume();
                questions.confirm("question.close", () -> stopAndClose(stage, home.execution()));
            }
        });
        home.offerUnfinished();
    }

    /** Closes only once the run is on record as cancelled. */
    private static void stopAndClose(Stage stage, ExecutionViewModel execution) {
        execution.cancel();
        execution.phase().subscribe(phase -> {
            if (!phase.busy()) {
                stage.close();
            }
        });
    }
}
