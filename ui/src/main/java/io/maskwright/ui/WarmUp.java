package io.maskwright.ui;

import io.maskwright.ui.kit.Background;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Timers;
import io.maskwright.ui.progress.Pace;
import java.time.Duration;
import java.time.Instant;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.SplitMenuButton;
import javafx.scene.control.Tab;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Polyline;

/**
 * Loads, while the user reads the first screen, what would otherwise hold up the JavaFX thread just as her first run takes
 * the processors.
 */
final class WarmUp {
    /** The first screen has been drawn by then. */
    private static final Duration DELAY = Duration.ofMillis(900);

    private WarmUp() {}

    static void start() {
        Background.daemon(WarmUp::formats).start();
        Timers.after(
                DELAY,
                () -> Timers.inTurn(
                        () -> rehearse(new ProgressBar(0), new Polyline(0, 0, 1, 1)),
                        () -> rehearse(Layouts.tabs(new Tab())),
                        () -> rehearse(new SplitMenuButton())));
    }

    private static void formats() {
        Texts.get("execution.subtitle", 1, Texts.dateAndTime(Instant.now()), "", 1);
        Texts.get("history.note.running", 1, "");
        Pace.clock(Duration.ZERO);
    }

    private static void rehearse(Node... parts) {
        Parent root = new Scene(new VBox(parts)).getRoot();
        root.applyCss();
        root.layout();
    }
}
