package io.maskwright.ui.inventory;

import static java.util.stream.Collectors.joining;
import static javafx.scene.input.KeyCode.ENTER;

import io.maskwright.core.inventory.InventoryRow;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Tables;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyEvent;

/** Draws the grid, and keeps the table's selection and the grid's the same. */
final class GridTable {
    private static final double ROW_HEIGHT = 28;
    private static final double NARROWEST_TYPE = 66;

    private final Grid grid;
    private final TableView<Line> table = Tables.of("inventory.grid", FXCollections.observableArrayList());
    private boolean syncing;

    GridTable(Grid grid, Runnable onEnter, Node placeholder) {
        this.grid = grid;
        table.setFixedCellSize(ROW_HEIGHT);
        table.setPlaceholder(placeholder);
        table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        table.setRowFactory(unused -> new GridRow(grid));
        Stream.of(Field.values()).forEach(this::addColumn);
        table.setSortPolicy(unused -> {
            grid.sortBy(order());
            return true;
        });
        table.getSelectionModel().getSelectedIndices().subscribe(this::report);
        table.getFocusModel().focusedIndexProperty().subscribe((before, now) -> report());
        grid.state().subscribe(this::show);
        table.addEventFilter(KeyEvent.KEY_PRESSED, key -> handle(key, onEnter));
    }

    TableView<Line> node() {
        return table;
    }

    /** As tab-separated lines, which a spreadsheet takes as cells. */
    void copySelection() {
        Controls.copy(grid.selection().getValue().stream()
                .map(row ->
                        Stream.of(Field.values()).map(field -> field.text(row)).collect(joining("\t")))
                .collect(joining("\n")));
    }

    private void addColumn(Field field) {
        TableColumn<Line, GridCell.Content> column = Tables.liveColumn(
                table,
                "inventory.field." + field.name().toLowerCase(Locale.ROOT),
                field.width(),
                line -> grid.byName().map(rows -> GridCell.Content.of(grid, line, field, rows)));
        column.setCellFactory(unused -> new GridCell(field));
        column.setUserData(field);
        column.setSortable(true);
        column.setReorderable(false);
        // Names give way in a narrow window, and take the room in a wide one.
        if (Set.of(Field.KEY, Field.CONFIDENCE, Field.ALGORITHM, Field.DECISION).contains(field)) {
            column.setMinWidth(field.width());
            column.setMaxWidth(field.width() * 1.25);
        }
        if (field == Field.TYPE) {
            column.setMinWidth(NARROWEST_TYPE);
        }
        if (field == Field.TABLE) {
            column.visibleProperty().bind(grid.grouping.isNotEqualTo(Grouping.TABLE));
        }
        if (field == Field.CONFIDENCE) {
            Tables.figures(column);
        }
    }

    private Comparator<InventoryRow> order() {
        return table.getSortOrder().stream()
                .map(column -> {
                    Comparator<InventoryRow> rising = ((Field) column.getUserData()).order();
                    return column.getSortType() == TableColumn.SortType.ASCENDING ? rising : rising.reversed();
                })
                .reduce(Grid.AS_LISTED, Comparator::thenComparing);
    }

    private void handle(KeyEvent key, Runnable onEnter) {
        if (key.isShortcutDown() || key.isShiftDown() || key.isAltDown()) {
            return;
        }
        switch (key.getCode()) {
            case ENTER -> onEnter.run();
            case LEFT -> grid.fold(grid.state().getValue().cursor(), true);
            case RIGHT -> grid.fold(grid.state().getValue().cursor(), false);
            default -> {
                return;
            }
        }
        key.consume();
    }

    private void report() {
        if (!syncing) {
            syncing = true;
            grid.select(selected(), table.getFocusModel().getFocusedIndex());
            syncing = false;
        }
    }

    private List<Integer> selected() {
        return table.getSelectionModel().getSelectedIndices().stream()
                .filter(position -> position >= 0)
                .sorted()
                .toList();
    }

    private void show(Grid.State state) {
        if (syncing) {
            return;
        }
        syncing = true;
        TableView.TableViewSelectionModel<Line> selection = table.getSelectionModel();
        if (!table.getItems().equals(state.lines())) {
            selection.clearSelection();
            if (state.lines().size() < table.getItems().size() / 2) {
                // Left far down a list that has shrunk, the table makes a row for each line on its way back.
                flow().ifPresent(flow -> flow.setPosition(0));
            }
            table.getItems().setAll(state.lines());
        }
        if (state.selected().size() == 1) {
            selection.clearAndSelect(state.selected().get(0));
        } else if (!selected().equals(state.selected())) {
            selection.clearSelection();
            state.selected().stream()
                    .findFirst()
                    .ifPresent(first -> selection.selectIndices(
                            first,
                            state.selected().stream()
                                    .skip(1)
                                    .mapToInt(Integer::intValue)
                                    .toArray()));
        }
        table.getFocusModel().focus(state.cursor());
        scrollTo(state.cursor());
        syncing = false;
    }

    /** Brings a line that is out of sight to the middle, so that its neighbours show too. */
    private void scrollTo(int position) {
        flow().filter(flow -> position >= 0).ifPresent(flow -> {
            IndexedCell<?> first = flow.getFirstVisibleCell();
            IndexedCell<?> last = flow.getLastVisibleCell();
            if (first == null || last == null || position <= first.getIndex() || position >= last.getIndex()) {
                int top = Math.max(0, position - (int) (flow.getHeight() / ROW_HEIGHT) / 2);
                // Scrolling lays out every cell at once, even if nothing moves.
                if (top > 0 || flow.getPosition() > 0) {
                    table.scrollTo(top);
                }
            }
        });
    }

    /** Empty until the table has been shown. */
    private Optional<VirtualFlow<?>> flow() {
        return Optional.ofNullable((VirtualFlow<?>) table.lookup(".virtual-flow"));
    }
}
