package io.maskwright.ui.inventory;

import atlantafx.base.theme.Styles;
import io.maskwright.core.inventory.InventoryRow;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.EmptyState;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Texts;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The grid with its filters above, its inspector beside and its decisions below. */
final class ReviewPane extends VBox {
    private static final double GRID_SHARE = 0.745;

    private final InventoryViewModel model;
    private final Commands commands = new Commands(this::perform);
    private final Prompts prompts;
    private final GridTable table;
    private final FilterBar filters;
    private final Inspector inspector;
    private final ScrollPane dock;
    private final SplitPane split;
    private final ScrollPane keys = Layouts.scrolling(new KeyList());

    ReviewPane(InventoryViewModel model, Services services) {
        this.model = model;
        prompts = new Prompts(model, services);
        Grid grid = model.grid();
        table = new GridTable(
                grid,
                () -> perform(Command.CONFIRM),
                new EmptyState(
                        Feather.FILTER,
                        "inventory.noMatch",
                        Controls.button("inventory.filter.clear", this::clearFilters)));
        filters = new FilterBar(grid, model.open(), table.node());
        inspector = new Inspector(model, commands, services.files(), this::focusGrid, filters.searching());
        dock = Controls.styled("dock", Layouts.scrolling(inspector));
        split = new SplitPane(table.node());
        showInspector(true);
        keys.setVisible(false);
        keys.getStyleClass().add("key-sheet");
        keys.setOnMouseClicked(click -> keys.setVisible(false));

        getStyleClass().add("review");
        getChildren().addAll(statusBar(), toolBar(), Layouts.tall(new StackPane(split, keys)), decisionBar());
        table.node()
                .setContextMenu(new ContextMenu(items(
                        Command.CONFIRM, Command.MASK, Command.KEEP, Command.REOPEN, Command.VALUES, Command.COPY)));
        grid.selection()
                .map(rows -> rows.stream().limit(1).map(InventoryRow::column).toList())
                .subscribe(first -> dock.setVvalue(0));
        commands.listenOn(this);
        addEventHandler(KeyEvent.KEY_PRESSED, this::handle);
        grid.state().subscribe((before, now) -> model.notices().clearStatus());
    }

    TableView<Line> table() {
        return table.node();
    }

    void focusGrid() {
        table.node().requestFocus();
    }

    private Node statusBar() {
        Button approve = commands.plain(Command.APPROVE);
        approve.setGraphic(new FontIcon(Feather.EDIT_3));
        ObservableValue<Boolean> unsigned =
                model.signature().standing().map(standing -> !standing.holds()).orElse(true);
        model.undecidedProperty()
                .subscribe(count -> approve.pseudoClassStateChanged(Controls.CURRENT, count.intValue() == 0));
        return Layouts.row(
                filters.decisionChips(),
                Layouts.spacer(),
                ApprovalBadge.of(model.signature(), prompts::showApproval),
                Controls.shownWhile(unsigned, approve));
    }

    private Node toolBar() {
        Button undo = commands.iconButton(Command.UNDO, Feather.CORNER_UP_LEFT);
        Button redo = commands.iconButton(Command.REDO, Feather.CORNER_UP_RIGHT);
        undo.disableProperty().bind(model.open().nothingToUndo());
        redo.disableProperty().bind(model.open().nothingToRedo());
        MenuButton more = new MenuButton(
                Texts.get("inventory.more"),
                null,
                items(
                        Command.EXPORT_EXCEL,
                        Command.EXPORT_CSV,
                        Command.IMPORT,
                        Command.DISCOVER,
                        Command.INSPECTOR,
                        Command.KEYS));
        more.getItems().add(3, new SeparatorMenuItem());
        more.setId("inventory-more");
        more.setMinWidth(USE_PREF_SIZE);
        return Layouts.row(filters.fields(), Layouts.spacer(), new HBox(undo, redo), more);
    }

    private Node decisionBar() {
        HBox decisions = Layouts.row(
                commands.button(Command.CONFIRM),
                commands.button(Command.MASK),
                commands.button(Command.KEEP),
                commands.button(Command.REOPEN));
        decisions.disableProperty().bind(model.grid().selection().map(List::isEmpty));
        ObservableValue<String> shown = model.grid()
                .shown()
                .flatMap(count -> model.open()
                        .counts()
                        .map(counts -> count.intValue() == counts.total()
                                ? Texts.get("inventory.columns", count)
                                : Texts.get("inventory.shown", count, counts.total())));
        Label status = Controls.label(
                model.notices()
                        .status()
                        .flatMap(
                                text -> text.isEmpty() ? shown : model.notices().status()),
                "hint");
        status.setId("inventory-status");
        return Layouts.row(
                commands.button(Command.NEXT_UNDECIDED),
                decisions,
                Controls.stretched(status),
                commands.button(Command.KEYS, Styles.FLAT));
    }

    private MenuItem[] items(Command... offered) {
        return Stream.of(offered).map(commands::item).toArray(MenuItem[]::new);
    }

    private void handle(KeyEvent key) {
        if (key.getCode() == KeyCode.ESCAPE) {
            keys.setVisible(false);
            model.samples().hide();
            model.notices().dismiss();
            focusGrid();
            key.consume();
        } else if (!(key.getTarget() instanceof TextInputControl) && filters.chooseDecision(key)) {
            key.consume();
        }
    }

    private void perform(Command command) {
        keys.setVisible(command == Command.KEYS && !keys.isVisible());
        // After a click on a button, the arrow keys go on in the grid.
        focusGrid();
        switch (command) {
            case NEXT_UNDECIDED -> model.decisions().goToUndecided(1);
            case PREVIOUS_UNDECIDED -> model.decisions().goToUndecided(-1);
            case CONFIRM -> model.decisions().confirm();
            case MASK -> prompts.mask();
            case KEEP -> prompts.keep();
            case REOPEN -> model.decisions().reopen();
            case VALUES -> inInspector(model.samples()::toggle);
            // Once the key's own letter has been typed, so that it does not land in the field.
            case PARAMETERS -> inInspector(() -> Platform.runLater(this::focusParameters));
            case UNDO -> model.decisions().undo();
            case REDO -> model.decisions().redo();
            case COPY -> table.copySelection();
            case FIND -> filters.focusSearch();
            case GROUP -> model.grid().grouping.set(model.grid().grouping.get().next());
            case INSPECTOR -> showInspector(!split.getItems().contains(dock));
            case APPROVE -> prompts.approve();
            case EXPORT_EXCEL -> prompts.export("xlsx");
            case EXPORT_CSV -> prompts.export("csv");
            case IMPORT -> prompts.importSheet();
            case DISCOVER -> model.discover();
            case KEYS -> {}
        }
    }

    private void focusParameters() {
        if (inspector.lookup(".parameters .field-label") instanceof Label first) {
            Node field = first.getLabelFor();
            field.requestFocus();
            double top =
                    inspector.sceneToLocal(field.localToScene(Point2D.ZERO)).getY();
            double seen = dock.getViewportBounds().getHeight();
            dock.setVvalue(Math.min(1, Math.max(0, (top - seen / 2) / Math.max(1, inspector.getHeight() - seen))));
        }
    }

    private void clearFilters() {
        model.grid().filter.clear();
        focusGrid();
    }

    private void inInspector(Runnable action) {
        showInspector(true);
        action.run();
    }

    private void showInspector(boolean shown) {
        if (!shown) {
            model.samples().hide();
            split.getItems().remove(dock);
        } else if (!split.getItems().contains(dock)) {
            split.getItems().add(dock);
            split.setDividerPositions(GRID_SHARE);
        }
    }
}
