package io.maskwright.ui.kit;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import javafx.application.Application;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.image.Image;

/** The window's look. */
public enum Theme {
    LIGHT,
    DARK;

    /** Takes effect in every window at once. */
    public void use() {
        Application.setUserAgentStylesheet(
                (this == DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
    }

    /** Gives a scene the kit's styles, on the theme in use or else the light one. */
    public static void apply(Scene scene) {
        if (Application.getUserAgentStylesheet() == null) {
            LIGHT.use();
        }
        scene.getStylesheets().addAll(resource("workbench.css"), resource("controlsfx.css"));
    }

    /** Adds a screen's own stylesheet, such as {@code jobs/jobs.css}, to its view. */
    public static void addStylesheet(Parent view, String screen) {
        view.getStylesheets().add(resource(screen + "/" + screen + ".css"));
    }

    public static Image icon() {
        return new Image(resource("maskwright.png"), true);
    }

    private static String resource(String name) {
        return requireNonNull(Theme.class.getResource("/io/maskwright/ui/" + name))
                .toExternalForm();
    }
}
