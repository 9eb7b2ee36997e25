package io.maskwright.ui.shell;

import io.maskwright.ui.kit.Lazy;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import org.kordamp.ikonli.Ikon;

/** Which screen is in front. Each is built when it is first shown, which keeps the launch short. */
final class Navigation {
    private final ObservableList<Screen> screens = FXCollections.observableArrayList();

    private final ObjectProperty<Screen> current = new SimpleObjectProperty<>();

    void add(String name, Ikon icon, Supplier<Node> view) {
        screens.add(new Screen(name, icon, Lazy.of(view)));
    }

    List<Screen> screens() {
        return screens;
    }

    void show(String name) {
        current.set(screens.stream()
                .filter(screen -> screen.name().equals(name))
                .findFirst()
                .orElseThrow());
    }

    ObjectProperty<Screen> current() {
        return current;
    }

    ObservableValue<Node> view() {
        return current.map(screen -> screen.view().get());
    }
}
