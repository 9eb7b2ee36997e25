package io.maskwright.ui.inventory;

import java.util.Locale;
import javafx.scene.input.KeyCombination;

/** All that can be done by key. The buttons, the menu and the list of keys take their texts and shortcuts from here. */
enum Command {
    NEXT_UNDECIDED("N"),
    PREVIOUS_UNDECIDED("Shift+N"),
    CONFIRM("C"),
    MASK("M"),
    KEEP("K"),
    REOPEN("U"),
    VALUES("V"),
    PARAMETERS("P"),
    UNDO("Shortcut+Z"),
    REDO("Shortcut+Y"),
    COPY("Shortcut+C"),
    FIND("Shortcut+F"),
    GROUP("G"),
    INSPECTOR("I"),
    APPROVE("Shortcut+Enter"),
    EXPORT_EXCEL("Shortcut+E"),
    EXPORT_CSV("Shortcut+Shift+E"),
    IMPORT("Shortcut+I"),
    DISCOVER("F5"),
    KEYS("H");

    private final String shortcut;

    Command(String shortcut) {
        this.shortcut = shortcut;
    }

    KeyCombination keys() {
        return KeyCombination.valueOf(shortcut);
    }

    String textKey() {
        return "inventory.command." + name().toLowerCase(Locale.ROOT);
    }

    /** The platform draws some keys as symbols that few people know. */
    String keysText() {
        return keys().getDisplayText().replace("↵", "Enter");
    }
}
