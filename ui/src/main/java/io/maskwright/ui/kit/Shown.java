package io.maskwright.ui.kit;

import java.time.Duration;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.stage.Window;

/** Ties work to a node being on the screen, so that a screen which is not in front costs nothing. */
public final class Shown {
    private Shown() {}

    /** Runs the action each time that the node comes to the front. */
    public static void each(Node node, Runnable action) {
        node.sceneProperty().subscribe(scene -> {
            if (scene != null) {
                action.run();
            }
        });
    }

    /** Runs the action when the node comes to the front, and again and again while it stays there. */
    public static void repeat(Node node, Duration interval, Runnable action) {
        Timers.repeatWhile(
                node.sceneProperty()
                        .flatMap(Scene::windowProperty)
                        .flatMap(Window::showingProperty)
                        .orElse(false),
                interval,
                action);
    }
}
