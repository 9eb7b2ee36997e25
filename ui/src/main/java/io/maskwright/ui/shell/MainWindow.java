package io.maskwright.ui.shell;

import io.maskwright.core.execution.Maskwright;
import io.maskwright.ui.execution.ExecutionViewModel;
import io.maskwright.ui.home.HomeView;
import io.maskwright.ui.home.HomeViewModel;
import io.maskwright.ui.kit.FileDialogs;
import io.maskwright.ui.kit.Questions;
import io.maskwright.ui.kit.Remembered;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Theme;
import javafx.scene.Scene;
import javafx.scene.layout.BorderPane;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.kordamp.ikonli.feather.Feather;

/** The window around the screens. */
public final class MainWindow {
    private MainWindow() {}

    /** Puts the sidebar, the menus and the first screen on a stage. */
    public static void fill(Stage stage, Maskwright maskwright, FileDialogs files, Remembered remembered) {
        Questions questions = new Questions(stage);
        Services services = new Services(maskwright, questions, files, remembered);
        HomeViewModel home = new HomeViewModel(maskwright, questions);
        Navigation navigation = new Navigation();
        navigation.add(
                "jobs",
                Feather.LAYERS,
                () -> new HomeView(home, () -> files.open(Texts.get("chooser.title"), "*.json")));
        LibraryScreens.addTo(navigation, services);
        navigation.show("jobs");
        Menus menus = new Menus(navigation, services);
        menus.addToFile(
                "menu.quit",
                "Shortcut+Q",
                () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        BorderPane root = new BorderPane(null, menus, null, null, new Sidebar(navigation));
        root.centerProperty().bind(navigation.view());
        Theme.addStylesheet(root, "shell");
        remembered.theme().subscribe(Theme::use);
        Scene scene = WindowSize.remembered(stage, root, remembered);
        Theme.apply(scene);
        stage.setScene(scene);
        stage.setTitle(Texts.get("window.title"));
        stage.getIcons().add(Theme.icon());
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
