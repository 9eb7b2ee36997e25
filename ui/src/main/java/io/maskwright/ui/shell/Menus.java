package io.maskwright.ui.shell;

import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Theme;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;

/** The menu bar, which also holds the window's keyboard shortcuts. */
final class Menus extends MenuBar {
    private final Menu file = new Menu(Texts.get("menu.file"));

    Menus(Navigation navigation, Services services) {
        Menu view = new Menu(Texts.get("menu.view"));
        for (Screen screen : navigation.screens()) {
            String shortcut = "Shortcut+" + (view.getItems().size() + 1);
            view.getItems().add(item("sidebar." + screen.name(), shortcut, () -> navigation.show(screen.name())));
        }
        view.getItems()
                .addAll(new SeparatorMenuItem(), darkTheme(services.remembered().theme()));
        Menu help = new Menu(Texts.get("menu.help"));
        help.getItems()
                .add(item(
                        "menu.about",
                        "F1",
                        () -> services.questions()
                                .tell(
                                        Texts.get("about.title"),
                                        Texts.get(
                                                "about.text",
                                                services.maskwright()
                                                        .workspace()
                                                        .folder()))));
        getMenus().addAll(file, view, help);
        setUseSystemMenuBar(true);
    }

    void addToFile(String key, String shortcut, Runnable action) {
        file.getItems().add(item(key, shortcut, action));
    }

    private static MenuItem darkTheme(ObjectProperty<Theme> theme) {
        CheckMenuItem dark = new CheckMenuItem(Texts.get("menu.dark"));
        dark.setAccelerator(KeyCombination.valueOf("Shortcut+Shift+D"));
        theme.subscribe(used -> dark.setSelected(used == Theme.DARK));
        dark.setOnAction(event -> theme.set(dark.isSelected() ? Theme.DARK : Theme.LIGHT));
        return dark;
    }

    private static MenuItem item(String key, String shortcut, Runnable action) {
        MenuItem item = Controls.menuItem(Texts.get(key), action);
        item.setAccelerator(KeyCombination.valueOf(shortcut));
        return item;
    }
}
