package io.maskwright.ui.shell;

import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Texts;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The product's name, and a button for each screen. */
final class Sidebar extends VBox {
    private static final double LOGO_SIZE = 28;
    private static final PseudoClass NARROW = PseudoClass.getPseudoClass("narrow");

    /** It shrinks to its icons while {@code narrow} holds. */
    Sidebar(Navigation navigation, ReadOnlyIntegerProperty running, ObservableValue<Boolean> narrow) {
        narrow.subscribe(shrunk -> pseudoClassStateChanged(NARROW, shrunk));
        Label brand = Controls.label(Texts.get("window.title"), "brand");
        brand.setGraphic(Controls.logo(LOGO_SIZE));
        getChildren().add(brand);
        navigation.screens().forEach(screen -> getChildren().add(entry(navigation, screen, narrow)));
        Label busy = Controls.label(running.map(count -> Texts.get("sidebar.running", count)), "running");
        getChildren().addAll(Layouts.tall(new Region()), Controls.shownWhile(running.greaterThan(0), busy));
        getStyleClass().add("sidebar");
    }

    private static Button entry(Navigation navigation, Screen screen, ObservableValue<Boolean> narrow) {
        Button entry = Controls.button("sidebar." + screen.name(), screen.icon(), () -> navigation.show(screen.name()));
        entry.setMaxWidth(Double.MAX_VALUE);
        entry.tooltipProperty().bind(narrow.map(shrunk -> shrunk ? new Tooltip(entry.getText()) : null));
        navigation
                .current()
                .subscribe(current -> entry.pseudoClassStateChanged(Controls.CURRENT, screen.equals(current)));
        return entry;
    }
}
