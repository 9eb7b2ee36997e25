package io.maskwright.ui.inventory;

import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.geometry.HPos;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.GridPane;

/** Every key of the review, in two columns. */
final class KeyList extends GridPane {
    private static final List<String> GRID_KEYS = List.of("move", "extend", "all", "fold", "enter", "digits", "escape");

    KeyList() {
        getStyleClass().add("key-list");
        List<Map.Entry<String, String>> keys = new ArrayList<>();
        for (String name : GRID_KEYS) {
            String all = KeyCombination.valueOf("Shortcut+A").getDisplayText();
            keys.add(
                    Map.entry(Texts.get("inventory.keys." + name, all), Texts.get("inventory.keys." + name + ".help")));
        }
        for (Command command : Command.values()) {
            keys.add(Map.entry(command.keysText(), Texts.get(command.textKey() + ".help")));
        }
        int height = (keys.size() + 1) / 2;
        for (int index = 0; index < keys.size(); index++) {
            Label keycap = Commands.keycap(keys.get(index).getKey());
            Label meaning = Controls.label(keys.get(index).getValue(), "key-meaning");
            setHalignment(keycap, HPos.RIGHT);
            meaning.setMinWidth(USE_PREF_SIZE);
            addRow(index % height, keycap, meaning);
        }
    }
}
