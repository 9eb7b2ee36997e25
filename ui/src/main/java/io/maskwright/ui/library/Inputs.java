package io.maskwright.ui.library;

import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.FormRow;
import io.maskwright.ui.kit.Texts;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.Property;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** Form controls that are bound to a view model's properties. */
public final class Inputs {
    private Inputs() {}

    public static <T extends TextInputControl> T bound(T input, StringProperty text) {
        input.textProperty().bindBidirectional(text);
        // The binding is weak, and the input may be all that still refers to its view model.
        input.getProperties().put(StringProperty.class, text);
        return input;
    }

    public static FormRow text(String key, StringProperty text, Node... beside) {
        return new FormRow(key, bound(new TextField(), text), beside);
    }

    public static FormRow secret(String key, StringProperty text) {
        return new FormRow(key, bound(new PasswordField(), text));
    }

    public static <T> ComboBox<T> choice(List<T> choices, Property<T> chosen, Function<T, String> label) {
        ComboBox<T> box = new ComboBox<>(FXCollections.observableArrayList(choices));
        box.setConverter(labelling(label));
        box.valueProperty().bindBidirectional(chosen);
        return box;
    }

    /** A box whose choices arrive from the background. */
    public static <T> ComboBox<T> changing(ObservableList<T> choices, Property<T> chosen, Function<T, String> label) {
        ComboBox<T> box = choice(choices, chosen, label);
        box.setItems(choices);
        return box;
    }

    /** For a box that cannot be typed into. */
    public static <T> StringConverter<T> labelling(Function<T, String> label) {
        return new StringConverter<>() {
            @Override
            public String toString(@Nullable T choice) {
                return choice == null ? "" : label.apply(choice);
            }

            @Override
            public T fromString(String text) {
                throw new UnsupportedOperationException();
            }
        };
    }

    public static Button browse(StringProperty path, Supplier<Optional<Path>> dialog) {
        return Controls.button("library.browse", () -> dialog.get().ifPresent(file -> path.set(file.toString())));
    }

    /** A value that is only shown, under its label. */
    public static VBox fact(String key, String value) {
        return fact(key, new ReadOnlyStringWrapper(value));
    }

    public static VBox fact(String key, ObservableValue<String> value) {
        Label text = Controls.wrapping(Controls.label(value));
        text.setId(key.replace('.', '-'));
        return Controls.styled("form-row", new VBox(Controls.label(Texts.get(key), "field-label"), text));
    }
}
