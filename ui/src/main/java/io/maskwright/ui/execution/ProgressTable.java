package io.maskwright.ui.execution;

import atlantafx.base.theme.Styles;
import io.maskwright.core.workspace.Progress;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Remembered;
import io.maskwright.ui.kit.Tables;
import io.maskwright.ui.kit.Texts;
import java.text.NumberFormat;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;

/** One row for each table of an execution. */
final class ProgressTable {
    private static final PseudoClass FAILED = PseudoClass.getPseudoClass("failed");
    private static final PseudoClass DONE = PseudoClass.getPseudoClass("done");

    private final TableView<ObjectProperty<TableLine>> table;

    private ProgressTable(ObservableList<ObjectProperty<TableLine>> lines) {
        table = Tables.of("execution.tables", lines);
        table.setPlaceholder(Controls.label(Texts.get("execution.tables.empty"), Styles.TEXT_MUTED));
        table.setRowFactory(unused -> markingRow());
        column("name", 260, TableLine::name);
        column("stage", 115, TableLine::stage).getStyleClass().add("stage");
        column("progress", 170, line -> line.pace().fraction()).setCellFactory(column -> new BarCell());
        figure("unloaded", line -> Texts.number(line.table().unloadedRows()));
        figure("masked", line -> Texts.number(line.table().maskedRows()));
        figure("loaded", line -> Texts.number(line.table().loadedRows()));
        figure("rate", TableLine::rate);
        figure("timeLeft", TableLine::timeLeft);
    }

    static Node of(ObservableList<ObjectProperty<TableLine>> lines, Remembered remembered) {
        TableView<?> table = new ProgressTable(lines).table;
        remembered.columnsOf(table);
        Tables.unroll(table);
        return table;
    }

    private void figure(String name, Function<TableLine, String> value) {
        Tables.figures(column(name, 115, value));
    }

    private <T> TableColumn<ObjectProperty<TableLine>, T> column(
            String name, double width, Function<TableLine, T> value) {
        return Tables.liveColumn(table, "execution.column." + name, width, row -> row.map(value));
    }

    private static TableRow<ObjectProperty<TableLine>> markingRow() {
        TableRow<ObjectProperty<TableLine>> row = new TableRow<>();
        ObservableValue<TableLine> line = row.itemProperty().flatMap(item -> item);
        line.map(shown -> shown.table().stage()).orElse(Progress.Stage.WAITING).subscribe(stage -> {
            row.pseudoClassStateChanged(FAILED, stage == Progress.Stage.FAILED);
            row.pseudoClassStateChanged(DONE, stage == Progress.Stage.DONE);
        });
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
