package io.maskwright.ui.inventory;

import io.maskwright.core.inventory.InventoryRow;
import io.maskwright.core.inventory.RowChange;
import io.maskwright.core.inventory.Spreadsheets;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Tables;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Tone;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;

/** What a spreadsheet would change, column by column. Those that would lose their mask come first. */
final class ImportDiff extends VBox {
    private static final double TALLEST_WARNINGS = 72;

    ImportDiff(Spreadsheets.Imported imported) {
        super(8);
        getStyleClass().add("import-diff");
        List<RowChange> changes = imported.changes().stream()
                .sorted(Comparator.comparing(change -> !exposes(change)))
                .toList();
        TableView<RowChange> table = Tables.of("inventory.import.changes", FXCollections.observableArrayList(changes));
        Tables.drawn(
                Tables.column(
                        table,
                        "inventory.field.column",
                        220,
                        change -> change.after().column().toString()),
                name -> withTooltip(new Label(name)));
        Tables.drawn(
                Tables.column(table, "inventory.import.before", 230, change -> change),
                change -> side(change.before(), change.after()));
        Tables.drawn(
                Tables.column(table, "inventory.import.after", 310, change -> change),
                change -> side(change.after(), change.before()));
        long exposed = changes.stream().filter(ImportDiff::exposes).count();
        if (exposed > 0) {
            getChildren().add(new Label(Texts.get("inventory.import.exposed", exposed), Tone.WARNING.icon()));
        }
        getChildren().add(table);
        if (!imported.warnings().isEmpty()) {
            ScrollPane warnings = Layouts.scrolling(Controls.hint(String.join("\n", imported.warnings())));
            warnings.setPrefViewportHeight(
                    Math.min(TALLEST_WARNINGS, 20.0 * imported.warnings().size()));
            getChildren().add(warnings);
        }
    }

    private static boolean exposes(RowChange change) {
        return change.after().decision().copiesInClear()
                && !change.before().decision().copiesInClear();
    }

    private static Node side(InventoryRow row, InventoryRow other) {
        Label label = DecisionLook.label(row.decision());
        label.setText(Words.joined(
                Words.outcome(row), Objects.equals(row.domain(), other.domain()) ? "" : Field.DOMAIN.text(row)));
        return withTooltip(label);
    }

    private static Node withTooltip(Label label) {
        return Controls.tooltip(label, label::getText);
    }
}
