package io.maskwright.ui.kit;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** Makes controls that are named, and never clipped. */
public final class Controls {
    private Controls() {}

    /** The key names both its id and its text, in which an underscore marks the shortcut. */
    public static Button button(String key, Runnable action, String... styles) {
        Button button = new Button(Texts.get(key));
        button.setId(key.replace('.', '-'));
        button.setAccessibleText(button.getText().replace("_", ""));
        button.setMnemonicParsing(true);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.getStyleClass().addAll(styles);
        button.setOnAction(event -> action.run());
        return button;
    }

    public static Label label(String text, String... styles) {
        Label label = new Label(text);
        label.getStyleClass().addAll(styles);
        return label;
    }

    public static Label label(ObservableValue<String> text, String... styles) {
        Label label = label("", styles);
        label.textProperty().bind(text);
        return label;
    }

    /** Lets a label take as many lines as it needs. */
    public static Label wrapping(Label label) {
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** Shows a node, and gives it room, only while the condition holds. */
    public static <T extends Node> T shownWhile(ObservableValue<Boolean> condition, T node) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(condition);
        return node;
    }

    public static <T extends Region> T styled(String style, T node) {
        node.getStyleClass().add(style);
        return node;
    }

    /** Gives a node the width that is left in its row. */
    public static <T extends Region> T stretched(T node) {
        node.setMaxWidth(Double.MAX_VALUE);
        node.setMinWidth(0);
        HBox.setHgrow(node, Priority.ALWAYS);
        return node;
    }
}
