package io.maskwright.ui.execution;

import atlantafx.base.theme.Styles;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Texts;
import java.text.NumberFormat;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;

/** One row for each table of an execution. */
final class ProgressTable extends TableView<ObjectProperty<TableLine>> {
    private static final PseudoClass FAILED = PseudoClass.getPseudoClass("failed");
    private static final double ROW_HEIGHT = 30;

    ProgressTable(ObservableList<ObjectProperty<TableLine>> lines) {
        super(lines);
        getStyleClass().add(Styles.DENSE);
        setId("progress-table");
        setAccessibleText(Texts.get("table.accessible"));
        setPlaceholder(Controls.label(Texts.get("table.empty"), Styles.TEXT_MUTED));
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        // Spares the table from measuring each of thousands of rows.
        setFixedCellSize(ROW_HEIGHT);
        setRowFactory(table -> markingRow());
        column("table.name", 250, TableLine::name);
        column("table.stage", 130, TableLine::stage).getStyleClass().add("stage");
        column("table.progress", 190, line -> line.pace().fraction()).setCellFactory(column -> new BarCell());
        figure("table.unloaded", line -> Texts.number(line.table().unloadedRows()));
        figure("table.masked", line -> Texts.number(line.table().maskedRows()));
        figure("table.loaded", line -> Texts.number(line.table().loadedRows()));
        figure("table.rate", TableLine::rate);
        figure("figure.timeLeft", TableLine::timeLeft);
    }

    private void figure(String key, Function<TableLine, String> value) {
        column(key, 130, value).getStyleClass().add("figure");
    }

    private <T> TableColumn<ObjectProperty<TableLine>, T> column(
            String key, double width, Function<TableLine, T> value) {
        TableColumn<ObjectProperty<TableLine>, T> column = new TableColumn<>(Texts.get(key));
        column.setCellValueFactory(cell -> cell.getValue().map(value));
        column.setPrefWidth(width);
        column.setSortable(false);
        getColumns().add(column);
        return column;
    }

    private static TableRow<ObjectProperty<TableLine>> markingRow() {
        TableRow<ObjectProperty<TableLine>> row = new TableRow<>();
        ObservableValue<TableLine> line = row.itemProperty().flatMap(item -> item);
        line.map(TableLine::failed).orElse(false).subscribe(failed -> row.pseudoClassStateChanged(FAILED, failed));
        row.tooltipProperty().bind(line.map(shown -> shown.table().error()).map(Tooltip::new));
        return row;
    }

    private static final class BarCell extends TableCell<ObjectProperty<TableLine>, Double> {
        private final ProgressBar bar = new ProgressBar(0);

        @Override
        protected void updateItem(@Nullable Double fraction, boolean empty) {
            super.updateItem(fraction, empty);
            setGraphic(fraction == null ? null : bar);
            if (fraction != null) {
                bar.setMaxWidth(Double.MAX_VALUE);
                bar.setProgress(fraction);
                setAccessibleText(NumberFormat.getPercentInstance().format(fraction));
            }
        }
    }
}
