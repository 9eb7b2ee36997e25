package io.maskwright.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.Map;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.image.ImageView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.textfield.CustomTextField;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Makes controls that are named, and never clipped. */
public final class Controls {
    /** Marks the entry of a list of places that the user is at. */
    public static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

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

    public static Button button(String key, Ikon icon, Runnable action, String... styles) {
        Button button = button(key, action, styles);
        button.setGraphic(new FontIcon(icon));
        return button;
    }

    /** A field that filters a list, with the text under the key as its prompt. */
    public static TextField search(String key) {
        CustomTextField field = new CustomTextField();
        field.setId(key.replace('.', '-'));
        field.setLeft(new FontIcon(Feather.SEARCH));
        field.setPromptText(Texts.get(key));
        field.setAccessibleText(field.getPromptText());
        return field;
    }

    /** A large icon on a round ground. */
    public static Node badge(Ikon icon) {
        return styled("badge", new StackPane(new FontIcon(icon)));
    }

    public static Node logo(double size) {
        ImageView logo = new ImageView(Theme.icon());
        logo.setFitWidth(size);
        logo.setFitHeight(size);
        return logo;
    }

    public static Label hint(String text) {
        return wrapping(label(text, "hint"));
    }

    public static void copy(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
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

    /** A button that shows only its icon, and the text under the key as a tooltip. */
    public static Button iconButton(String key, Ikon icon, Runnable action) {
        Button button = button(key, icon, action, Styles.BUTTON_ICON, Styles.FLAT);
        tooltip(button, () -> Texts.get(key));
        button.setText("");
        return button;
    }

    /** Makes the tooltip when the pointer first comes, since each is a window of its own and slow to make. */
    public static <T extends Node> T tooltip(T node, Supplier<String> text) {
        node.setOnMouseEntered(entered -> {
            Tooltip.install(node, new Tooltip(text.get()));
            node.setOnMouseEntered(null);
        });
        return node;
    }

    /** A radio button or a check box, with a hint under its text. */
    public static VBox explained(ButtonBase choice, String hint) {
        choice.setAccessibleHelp(hint);
        return styled("explained", new VBox(choice, hint(hint)));
    }

    /** An underscore in the text is shown as it is. */
    public static MenuItem menuItem(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }
}
