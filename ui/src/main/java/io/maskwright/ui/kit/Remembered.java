package io.maskwright.ui.kit;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.MouseEvent;

/** The theme and the sizes that the window keeps from one launch to the next. Read before it opens, saved once it has closed. */
public final class Remembered {
    private final Map<String, String> values;
    private final ObjectProperty<Theme> theme;

    public Remembered(Map<String, String> saved) {
        values = new ConcurrentHashMap<>(saved);
        theme = new SimpleObjectProperty<>(Theme.DARK.name().equals(saved.get("theme")) ? Theme.DARK : Theme.LIGHT);
        theme.subscribe((before, now) -> values.put("theme", now.name()));
    }

    /** Setting it changes the window's look at once. */
    public ObjectProperty<Theme> theme() {
        return theme;
    }

    public double number(String name, double otherwise) {
        String text = values.getOrDefault(name, "");
        return text.matches("\\d{1,6}") ? Integer.parseInt(text) : otherwise;
    }

    public void put(String name, double number) {
        values.put(name, Long.toString(Math.round(number)));
    }

    /** Keeps the widths that the user drags a table's columns to. The table needs an id, and all its columns. */
    public void columnsOf(TableView<?> table) {
        List<? extends TableColumn<?, ?>> columns = table.getColumns();
        String prefix = "columns." + table.getId() + "." + columns.size() + ".";
        for (int index = 0; index < columns.size(); index++) {
            TableColumn<?, ?> column = columns.get(index);
            column.setPrefWidth(number(prefix + index, column.getPrefWidth()));
        }
        table.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            if (!event.isStillSincePress()) {
                IntStream.range(0, columns.size())
                        .forEach(index -> put(prefix + index, columns.get(index).getWidth()));
            }
        });
    }

    public Map<String, String> values() {
        return Map.copyOf(values);
    }
}
