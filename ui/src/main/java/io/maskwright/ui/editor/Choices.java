package io.maskwright.ui.editor;

import io.maskwright.ui.library.Inputs;
import java.util.function.Function;
import javafx.beans.property.Property;
import javafx.collections.ObservableList;
import javafx.scene.control.ComboBox;

/** Boxes whose choices arrive from the background. */
final class Choices {
    private Choices() {}

    static <T> ComboBox<T> changing(ObservableList<T> choices, Property<T> chosen, Function<T, String> label) {
        ComboBox<T> box = Inputs.choice(choices, chosen, label);
        box.setItems(choices);
        return box;
    }
}
