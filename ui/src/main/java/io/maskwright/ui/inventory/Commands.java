package io.maskwright.ui.inventory;

import atlantafx.base.theme.Styles;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Texts;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Carries out commands, and makes the controls that offer them. */
final class Commands {
    private final Consumer<Command> performer;

    Commands(Consumer<Command> performer) {
        this.performer = performer;
    }

    /** Handles the keys that reach a node. Those that type or edit text are left to a field that has the focus. */
    void listenOn(Node node) {
        node.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            boolean typing = key.getTarget() instanceof TextInputControl || key.getTarget() instanceof ComboBox;
            if (!typing || key.isShortcutDown() || key.getCode().isFunctionKey()) {
                commandFor(key).ifPresent(command -> {
                    key.consume();
                    performer.accept(command);
                });
            }
        });
    }

    /** A button that shows its shortcut after its text. */
    Button button(Command command, String... styles) {
        Button button = plain(command, styles);
        button.setGraphic(keycap(command.keysText()));
        button.setContentDisplay(ContentDisplay.RIGHT);
        return button;
    }

    Button iconButton(Command command, Ikon icon) {
        Button button = plain(command, Styles.BUTTON_ICON, Styles.FLAT);
        button.setGraphic(new FontIcon(icon));
        button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        return button;
    }

    Button plain(Command command, String... styles) {
        Button button = Controls.button(command.textKey(), () -> performer.accept(command), styles);
        String help = Texts.get("inventory.withKey", Texts.get(command.textKey() + ".help"), command.keysText());
        Controls.tooltip(button, () -> help);
        button.setAccessibleHelp(help);
        return button;
    }

    /** Its shortcut is only drawn, since a menu's own accelerator would also work while the review is out of sight. */
    MenuItem item(Command command) {
        HBox words =
                Layouts.row(Controls.label(Texts.get(command.textKey())), Layouts.spacer(), keycap(command.keysText()));
        words.getStyleClass().add("command-item");
        words.setAccessibleText(Texts.get(command.textKey()));
        MenuItem item = new MenuItem("", words);
        item.setId(command.textKey().replace('.', '-'));
        item.setOnAction(event -> performer.accept(command));
        return item;
    }

    static Label keycap(String keys) {
        Label keycap = Controls.label(keys, "keycap");
        keycap.setMinWidth(Region.USE_PREF_SIZE);
        return keycap;
    }

    private static Optional<Command> commandFor(KeyEvent key) {
        if (key.getCode() == KeyCode.Z && key.isShortcutDown() && key.isShiftDown()) {
            return Optional.of(Command.REDO);
        }
        return Stream.of(Command.values())
                .filter(command -> command.keys().match(key))
                .findFirst();
    }
}
