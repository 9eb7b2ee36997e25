package io.maskwright.ui.kit;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerLight;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.image.Image;

/** The window's look. */
public final class Theme {
    private Theme() {}

    public static void apply(Scene scene) {
        Application.setUserAgentStylesheet(new PrimerLight().getUserAgentStylesheet());
        scene.getStylesheets().add(resource("workbench.css"));
    }

    public static Image icon() {
        return new Image(resource("maskwright.png"), true);
    }

    private static String resource(String name) {
        return requireNonNull(Theme.class.getResource("/io/maskwright/ui/" + name))
                .toExternalForm();
    }
}
