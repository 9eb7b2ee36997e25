package io.maskwright.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Makes the window's tables alike. */
public final class Tables {
    private static final double ROW_HEIGHT = 34;

    private Tables() {}

    /** The key names the table's id and its accessible text. */
    public static <T> TableView<T> of(String key, ObservableList<T> rows) {
        TableView<T> table = new TableView<>(rows);
        table.setId(key.replace('.', '-'));
        table.setAccessibleText(Texts.get(key));
        table.getStyleClass().addAll(Styles.DENSE, "list-table");
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        // Spares the table from measuring each of thousands of rows.
        table.setFixedCellSize(ROW_HEIGHT);
        return table;
    }

    /** Adds a column of values that do not change within a row. */
    public static <T, V> TableColumn<T, V> column(TableView<T> table, String key, double width, Function<T, V> value) {
        return liveColumn(table, key, width, row -> new ReadOnlyObjectWrapper<>(value.apply(row)));
    }

    public static <T, V> TableColumn<T, V> liveColumn(
            TableView<T> table, String key, double width, Function<T, ObservableValue<V>> value) {
        TableColumn<T, V> column = new TableColumn<>(Texts.get(key));
        column.setCellValueFactory(cell -> value.apply(cell.getValue()));
        column.setPrefWidth(width);
        column.setSortable(false);
        table.getColumns().add(column);
        return column;
    }

    /** Aligns a column of numbers to the right. */
    public static void figures(TableColumn<?, ?> column) {
        column.getStyleClass().add("figure");
    }

    /** Draws each of a column's values as a node. */
    public static <T, V> void drawn(TableColumn<T, V> column, Function<V, Node> drawing) {
        column.setCellFactory(unused -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable V value, boolean empty) {
                super.updateItem(value, empty);
                setGraphic(value == null ? null : drawing.apply(value));
            }
        });
    }

    /** Lets a new table grow to its height over a few frames, since making a screenful of cells at once is a stall. */
    public static void unroll(TableView<?> table) {
        table.setMaxHeight(0);
        Timers.eachFrame(() -> {
            boolean cramped = table.getScene() != null && table.getHeight() >= table.getMaxHeight();
            table.setMaxHeight(cramped ? Math.floor(table.getHeight()) + 2 * ROW_HEIGHT : Region.USE_COMPUTED_SIZE);
            return cramped;
        });
    }

    /** Opens the selected row on a double click or Enter. */
    public static <T> void onOpen(TableView<T> table, Consumer<T> open) {
        table.setRowFactory(unused -> {
            TableRow<T> row = new TableRow<>();
            row.setOnMouseClicked(click -> {
                if (click.getClickCount() == 2 && !row.isEmpty()) {
                    open.accept(row.getItem());
                }
            });
            return row;
        });
        table.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER) {
                Optional.ofNullable(table.getSelectionModel().getSelectedItem()).ifPresent(open);
            }
        });
    }

    /** Keeps the same thing selected when the rows are replaced by newer ones, and otherwise selects the first. */
    public static <T> void keepSelection(TableView<T> table, Function<T, Object> identity) {
        AtomicReference<Object> chosen = new AtomicReference<>();
        TableView.TableViewSelectionModel<T> selection = table.getSelectionModel();
        // Invalidation comes before the table hears of the change and drops its selection.
        table.getItems().subscribe(() -> {
            Object wanted = chosen.get();
            Platform.runLater(() -> table.getItems().stream()
                    .filter(row -> identity.apply(row).equals(wanted))
                    .findFirst()
                    .ifPresentOrElse(selection::select, selection::selectFirst));
        });
        selection.selectedItemProperty().map(identity).subscribe(chosen::set);
    }
}
