package io.maskwright.ui.editor;

import io.maskwright.core.job.TableEntry;
import io.maskwright.ui.kit.FormRow;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Questions;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.library.Inputs;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Asks for one table's name in the target and, under Advanced, how it is split. */
final class TableSettings {
    private final TableChoice table;
    private final TableEntry entry;
    private final StringProperty schema;
    private final StringProperty name;
    private final StringProperty splits;
    private final StringProperty filterKey;

    TableSettings(TableChoice table, TableEntry entry) {
        this.table = table;
        this.entry = entry;
        schema = typed(entry.target().schemaName());
        name = typed(entry.target().tableName());
        splits = typed(entry.source().unloadSplit());
        filterKey = typed(entry.source().filterKey());
    }

    void ask(Questions questions, BiConsumer<TableEntry.Source, TableEntry.Target> onChange) {
        ObservableValue<Boolean> wrong = splits.map(text -> !text.isBlank() && !isSplitCount(text.strip()));
        FormRow tableRow = Inputs.text("editor.table.name", name);
        Node names = table.name().schema().isEmpty()
                ? tableRow
                : Layouts.halves(Inputs.text("editor.table.schema", schema), tableRow);
        Node advanced = Layouts.halves(
                Inputs.text("editor.table.splits", splits)
                        .hint(Texts.get("editor.table.splits.hint"))
                        .error(wrong.map(bad ->
                                bad ? Texts.get("editor.table.splits.wrong", TableEntry.Source.MOST_SPLITS) : "")),
                Inputs.text("editor.table.filter", filterKey).hint(Texts.get("editor.table.filter.hint")));
        questions.fillIn(
                "editor.table",
                Layouts.column(names, Layouts.card(Texts.get("editor.table.advanced"), advanced)),
                wrong,
                () -> onChange.accept(
                        new TableEntry.Source(
                                entry.source().schemaName(),
                                entry.source().tableName(),
                                given(splits).map(Integer::valueOf).orElse(null),
                                given(filterKey).orElse(null)),
                        new TableEntry.Target(
                                given(schema).orElse(null),
                                given(name).orElse(null),
                                entry.target().streamSize())),
                table.name());
    }

    private static boolean isSplitCount(String text) {
        return text.matches("[1-9]\\d{0,8}") && Integer.parseInt(text) <= TableEntry.Source.MOST_SPLITS;
    }

    private static StringProperty typed(@Nullable Object value) {
        return new SimpleStringProperty(Objects.toString(value, ""));
    }

    private static Optional<String> given(StringProperty text) {
        return Optional.of(text.get().strip()).filter(typed -> !typed.isEmpty());
    }
}
