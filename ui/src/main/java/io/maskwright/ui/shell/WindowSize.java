package io.maskwright.ui.shell;

import io.maskwright.ui.kit.Remembered;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.stage.Stage;

/** Opens the window as large as it was last time, but no larger than the display. */
final class WindowSize {
    /** With its frame and a task bar, this fits a screen of 1280 by 720. */
    private static final double WIDTH = 1240;

    private static final double HEIGHT = 650;
    private static final double MIN_WIDTH = 1040;
    private static final double MIN_HEIGHT = 600;

    private WindowSize() {}

    static Scene remembered(Stage stage, Parent root, Remembered remembered) {
        Rectangle2D display = javafx.stage.Screen.getPrimary().getVisualBounds();
        Scene scene = new Scene(
                root,
                Math.min(display.getWidth(), remembered.number("window.width", WIDTH)),
                Math.min(display.getHeight(), remembered.number("window.height", HEIGHT)));
        stage.setMinWidth(MIN_WIDTH);
        stage.setMinHeight(MIN_HEIGHT);
        // Some window managers drop the size that a window asks for before it appears.
        stage.setOnShown(shown -> Platform.runLater(() -> {
            stage.sizeToScene();
            stage.setMaximized(remembered.number("window.maximized", 0) > 0);
        }));
        stage.setOnHiding(hiding -> {
            remembered.put("window.maximized", stage.isMaximized() ? 1 : 0);
            if (!stage.isMaximized()) {
                remembered.put("window.width", scene.getWidth());
                remembered.put("window.height", scene.getHeight());
            }
        });
        return scene;
    }
}
