package io.maskwright.ui.editor;

import atlantafx.base.theme.Styles;
import io.maskwright.core.problem.Sizes;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Lazy;
import io.maskwright.ui.kit.NoticeView;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Tables;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.library.Inputs;
import io.maskwright.ui.subset.SubsetView;
import io.maskwright.ui.subset.SubsetViewModel;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.cell.CheckBoxTableCell;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The source's tables, to search and tick, and the subset of their rows. */
final class DataSetEditor implements Editor {
    private static final double TICK_WIDTH = 64;

    private final Services services;
    private final DataSetViewModel model;
    private final SubsetViewModel subset;
    private final Tab subsetTab = new Tab(Texts.get("subset.tab"));
    private final TabPane view;

    DataSetEditor(Services services, EditedJob job) {
        this.services = services;
        this.model = new DataSetViewModel(services.maskwright().library(), job);
        TableView<TableChoice> table = table();
        TextField search = Controls.search("editor.tables.search");
        model.search.bind(search.textProperty());
        ComboBox<String> schema = Inputs.changing(
                model.schemas, model.schema, name -> name.isEmpty() ? Texts.get("editor.tables.allSchemas") : name);
        schema.setAccessibleText(Texts.get("editor.tables.schema"));
        schema.setPrefWidth(160);
        Button settings = Controls.button(
                "editor.tables.settings", () -> edit(table.getSelectionModel().getSelectedItem()));
        settings.disableProperty()
                .bind(table.getSelectionModel().selectedItemProperty().isNull());
        Node tables = Layouts.column(
                Layouts.row(
                        Controls.stretched(search),
                        Controls.shownWhile(Bindings.size(model.schemas).greaterThan(2), schema),
                        Controls.button("editor.tables.all", () -> model.tickShown(true)),
                        Controls.button("editor.tables.clear", () -> model.tickShown(false)),
                        settings),
                new NoticeView(model.problem, Controls.button("editor.tables.again", model::read)),
                Layouts.tall(table),
                Controls.label(model.summary, "hint", "tables-summary"));
        subset = new SubsetViewModel(
                services.maskwright().library(),
                model::asTicked,
                starts -> job.edit(current -> current.withSubset(starts)));
        Supplier<Node> subsetView = Lazy.of(() -> new SubsetView(services.questions(), subset));
        subsetTab.setId("data-set-subset");
        subsetTab.selectedProperty().subscribe((before, selected) -> {
            if (selected) {
                subsetTab.setContent(subsetView.get());
                subset.enter();
            } else {
                subset.stop();
            }
        });
        view = Layouts.tabs(new Tab(Texts.get("subset.tab.tables"), tables), subsetTab);
        view.sceneProperty().subscribe((before, now) -> {
            if (now == null) {
                subset.stop();
            }
        });
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public void enter() {
        model.enter();
        if (subsetTab.isSelected()) {
            subset.enter();
        }
    }

    @Override
    public void commit(Consumer<Boolean> valid) {
        valid.accept(model.commit());
    }

    @Override
    public ObservableValue<Boolean> busy() {
        return model.reading();
    }

    private TableView<TableChoice> table() {
        TableView<TableChoice> table = Tables.of("editor.tables", model.shown());
        TableColumn<TableChoice, Boolean> tick =
                Tables.liveColumn(table, "editor.tables.copy", TICK_WIDTH, TableChoice::ticked);
        tick.setCellFactory(CheckBoxTableCell.forTableColumn(tick));
        tick.setMinWidth(TICK_WIDTH);
        tick.setMaxWidth(TICK_WIDTH);
        Tables.column(table, "editor.tables.name", 440, choice -> choice.name().toString());
        Tables.figures(Tables.column(
                table,
                "editor.tables.rows",
                130,
                choice -> Texts.number(choice.size().rows())));
        Tables.figures(Tables.column(
                table,
                "editor.tables.size",
                90,
                choice -> Sizes.text(choice.size().bytes())));
        Tables.liveColumn(table, "editor.tables.target", 220, TableChoice::target);
        table.setEditable(true);
        Tables.onOpen(table, this::edit);
        table.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            TableChoice selected = table.getSelectionModel().getSelectedItem();
            if (key.getCode() == KeyCode.SPACE && selected != null && table.isFocused()) {
                selected.ticked().set(!selected.ticked().get());
                key.consume();
            }
        });
        table.setPlaceholder(Controls.label(
                model.reading().map(reading -> Texts.get(reading ? "editor.tables.reading" : "editor.tables.empty")),
                Styles.TEXT_MUTED));
        services.remembered().columnsOf(table);
        return table;
    }

    private void edit(TableChoice table) {
        new TableSettings(table, model.entry(table))
                .ask(services.questions(), (source, target) -> model.change(table, source, target));
    }
}
