package io.maskwright.ui.subset;

import io.maskwright.core.job.SubsetStart;
import io.maskwright.core.schema.TableName;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.FormRow;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Questions;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.library.Inputs;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextArea;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;

/** Asks for the starting rows of one table. */
final class StartForm {
    private final ObjectProperty<TableName> table;
    private final BooleanProperty byPercent;
    private final StringProperty percent;
    private final StringProperty where;

    StartForm(TableName table, Optional<SubsetStart> old) {
        this.table = new SimpleObjectProperty<>(table);
        this.byPercent = new SimpleBooleanProperty(old.map(SubsetStart::where).isEmpty());
        this.percent = new SimpleStringProperty(
                old.map(SubsetStart::percent).map(SubsetStart::spell).orElse("1"));
        this.where = new SimpleStringProperty(old.map(SubsetStart::where).orElse(""));
    }

    void ask(Questions questions, List<TableName> choices, Consumer<SubsetStart> onYes) {
        ObservableValue<Boolean> wrongPercent = percent.map(text -> parsed(text).isEmpty());
        ObservableValue<Boolean> byCondition = byPercent.not();
        ToggleGroup ways = new ToggleGroup();
        RadioButton share = way("subset.start.byPercent", ways, byPercent.get());
        RadioButton condition = way("subset.start.byCondition", ways, !byPercent.get());
        byPercent.bind(share.selectedProperty());
        FormRow percentRow = Inputs.text("subset.start.percent", percent)
                .hint(Texts.get("subset.start.percent.hint"))
                .error(wrongPercent.map(wrong -> wrong ? Texts.get("subset.start.percent.wrong") : ""));
        TextArea sql = Controls.styled("code", Inputs.bound(new TextArea(), where));
        sql.setPrefRowCount(3);
        sql.setWrapText(true);
        sql.setPromptText(Texts.get("subset.start.where.example"));
        FormRow whereRow = new FormRow("subset.start.where", sql).hint(Texts.get("subset.start.where.hint"));
        // Both take their room at once, so that the dialog keeps its size.
        percentRow.visibleProperty().bind(byPercent);
        whereRow.visibleProperty().bind(byCondition);
        questions.fillIn(
                "subset.start",
                Layouts.column(
                        new FormRow("subset.start.table", Inputs.choice(choices, table, TableName::toString)),
                        new HBox(24, share, condition),
                        new StackPane(percentRow, whereRow)),
                byPercent.flatMap(chosen -> chosen ? wrongPercent : where.map(String::isBlank)),
                () -> onYes.accept(new SubsetStart(
                        table.get().schema().isEmpty() ? null : table.get().schema(),
                        table.get().name(),
                        byPercent.get() ? null : where.get().strip(),
                        byPercent.get() ? parsed(percent.get()).orElseThrow() : null)));
    }

    private static RadioButton way(String key, ToggleGroup ways, boolean chosen) {
        RadioButton button = new RadioButton(Texts.get(key));
        button.setId(key.replace('.', '-'));
        button.setToggleGroup(ways);
        button.setSelected(chosen);
        return button;
    }

    /** With a point or a comma, and with or without its sign. */
    private static Optional<Double> parsed(String text) {
        return Optional.of(text.replace("%", "").replace(',', '.').strip())
                .filter(number -> number.matches("\\d*\\.?\\d+"))
                .map(Double::valueOf)
                .filter(SubsetStart::isPercent);
    }
}
