package io.maskwright.ui.subset;

import atlantafx.base.theme.Styles;
import io.maskwright.core.job.SubsetStart;
import io.maskwright.core.schema.TableName;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.NoticeView;
import io.maskwright.ui.kit.Questions;
import io.maskwright.ui.kit.Tables;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Theme;
import io.maskwright.ui.library.Inputs;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The subset's starts, a picture of its reach, and what each table gets. */
public final class SubsetView extends VBox {
    private static final double WIDEST_START = 340;

    private final Questions questions;
    private final SubsetViewModel model;

    public SubsetView(Questions questions, SubsetViewModel model) {
        this.questions = questions;
        this.model = model;
        Diagram diagram = new Diagram(model, this::startFrom);
        SplitPane panes = new SplitPane(diagram, table());
        panes.setOrientation(Orientation.VERTICAL);
        panes.setDividerPositions(0.62);
        TextField search = Controls.search("subset.search");
        model.search.bind(search.textProperty());
        ComboBox<SubsetViewModel.Scope> scope = Inputs.choice(
                List.of(SubsetViewModel.Scope.values()), model.scope, choice -> Texts.of("subset.scope", choice));
        scope.setId("subset-scope");
        scope.setAccessibleText(Texts.get("subset.scope"));
        getChildren()
                .addAll(
                        Layouts.row(Controls.stretched(starts()), scope, diagram.zoomButtons()),
                        new NoticeView(model.problem),
                        Layouts.tall(panes),
                        Layouts.row(
                                search,
                                Controls.stretched(Controls.label(model.summary, "hint", "subset-summary")),
                                Controls.shownWhile(model.working(), Controls.button("subset.stop", model::stop)),
                                Controls.shownWhile(
                                        model.working().map(busy -> !busy),
                                        Controls.button("subset.count", model::refresh))));
        getStyleClass().add("subset");
        Theme.addStylesheet(this, "subset");
    }

    private Region starts() {
        Button add = Controls.button(
                "subset.add",
                Feather.PLUS,
                () -> Stream.concat(Stream.ofNullable(model.selected.get()), model.copiedTables().stream())
                        .filter(model.copiedTables()::contains)
                        .findFirst()
                        .ifPresent(this::startFrom));
        add.disableProperty().bind(Bindings.isEmpty(model.tables));
        FlowPane starts = Controls.styled("starts", new FlowPane(add));
        model.starts.subscribe(() -> starts.getChildren()
                .setAll(Stream.concat(Stream.of(add), model.starts.stream().map(this::chip))
                        .toList()));
        return starts;
    }

    private Node chip(SubsetStart start) {
        String rows = start.percent() == null
                ? String.valueOf(start.where()).replaceAll("\\s+", " ")
                : SubsetStart.spell(start.percent()) + "%";
        Button edit = new Button(Texts.get("subset.chip", start.tableName(), rows));
        edit.setMnemonicParsing(false);
        edit.setMaxWidth(WIDEST_START);
        edit.getStyleClass().addAll(Styles.FLAT, "start-edit");
        edit.setOnAction(event -> ask(model.tableOf(start), Optional.of(start)));
        return Controls.styled(
                "start",
                new HBox(
                        edit,
                        Controls.iconButton(
                                "subset.remove",
                                Feather.X,
                                () -> model.replace(Optional.of(start), Optional.empty()))));
    }

    private TableView<TableRow> table() {
        TableView<TableRow> table = Tables.of("subset.tables", model.shown);
        Tables.column(table, "subset.tables.name", 230, row -> row.name().toString());
        Tables.drawn(
                Tables.column(table, "subset.tables.kind", 110, TableRow::kind),
                kind -> Controls.label(Texts.get("subset.kind." + kind), "pill", "kind-" + kind));
        Tables.figures(Tables.column(table, "subset.tables.rows", 120, TableRow::rows));
        Tables.drawn(Tables.column(table, "subset.tables.why", 520, TableRow::why), SubsetView::reasons);
        table.setFixedCellSize(26);
        table.setPlaceholder(Controls.label(Texts.get("subset.tables.empty"), Styles.TEXT_MUTED));
        Tables.onOpen(table, row -> row.role().ifPresent(copied -> startFrom(row.name())));
        table.getSelectionModel().selectedItemProperty().subscribe(row -> {
            if (row != null) {
                model.selected.set(row.name());
            }
        });
        Runnable follow = () -> model.shown.stream()
                .filter(row -> row.name().equals(model.selected.get())
                        && !row.equals(table.getSelectionModel().getSelectedItem()))
                .findFirst()
                .ifPresent(row -> {
                    table.getSelectionModel().select(row);
                    table.scrollTo(row);
                });
        model.selected.subscribe((before, now) -> follow.run());
        model.tables.subscribe(() -> Platform.runLater(follow));
        return table;
    }

    private static Node reasons(String why) {
        return Controls.tooltip(Controls.label(why), () -> why.replace("; ", "\n"));
    }

    private void startFrom(TableName table) {
        ask(table, Optional.empty());
    }

    private void ask(TableName table, Optional<SubsetStart> old) {
        new StartForm(table, old).ask(questions, model.copiedTables(), start -> model.replace(old, Optional.of(start)));
    }
}
