package io.maskwright.ui;

import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.library.Preferences;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.ui.kit.Remembered;
import io.maskwright.ui.kit.SystemFileDialogs;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.shell.MainWindow;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Opens the window. JavaFX is loaded only from here on. */
public final class Workbench {
    /** Held, since a logger that nobody holds forgets its level. */
    private static final Logger TOOLKIT_LOG = Logger.getLogger("javafx");

    private Workbench() {}

    /** Returns when the window has been closed. */
    public static void open(Maskwright maskwright) {
        // JavaFX warns at every start that it is on the class path, which is nothing for a user to mend.
        TOOLKIT_LOG.setLevel(Level.SEVERE);
        Preferences preferences = maskwright.library().preferences();
        // Read while the toolkit starts. Sizes that cannot be read are no reason to keep the window shut.
        CompletableFuture<Map<String, String>> saved =
                CompletableFuture.supplyAsync(preferences::read).exceptionally(unreadable -> Map.of());
        try {
            Platform.startup(() -> {});
        } catch (RuntimeException | LinkageError unavailable) {
            throw new MaskwrightException(Texts.get("window.unavailable"));
        }
        Remembered remembered = new Remembered(saved.join());
        try {
            CompletableFuture.runAsync(() -> showUntilClosed(maskwright, remembered), Platform::runLater)
                    .join();
            preferences.write(remembered.values());
        } finally {
            Platform.exit();
        }
    }

    private static void showUntilClosed(Maskwright maskwright, Remembered remembered) {
        // The desktop ties a window to its menu entry by this name. JavaFX has no public way to change it from "java".
        com.sun.glass.ui.Application.GetApplication().setName("Maskwright");
        Stage stage = new Stage();
        MainWindow.fill(stage, maskwright, new SystemFileDialogs(stage), remembered);
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, shown -> WarmUp.start());
        stage.showAndWait();
    }
}
