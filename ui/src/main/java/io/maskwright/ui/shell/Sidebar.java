package io.maskwright.ui.shell;

import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Texts;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The product's name, and a button for each screen. */
final class Sidebar extends VBox {
    private static final double LOGO_SIZE = 28;

    Sidebar(Navigation navigation) {
        Label brand = Controls.label(Texts.get("window.title"), "brand");
        brand.setGraphic(Controls.logo(LOGO_SIZE));
        getChildren().add(brand);
        navigation.screens().forEach(screen -> getChildren().add(entry(navigation, screen)));
        getStyleClass().add("sidebar");
    }

    private static Button entry(Navigation navigation, Screen screen) {
        Button entry = Controls.button("sidebar." + screen.name(), screen.icon(), () -> navigation.show(screen.name()));
        entry.setMaxWidth(Double.MAX_VALUE);
        navigation
                .current()
                .subscribe(current -> entry.pseudoClassStateChanged(Controls.CURRENT, screen.equals(current)));
        return entry;
    }
}
