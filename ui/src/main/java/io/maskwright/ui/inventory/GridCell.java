package io.maskwright.ui.inventory;

import io.maskwright.core.inventory.InventoryRow;
import io.maskwright.core.job.Decision;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Texts;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Parent;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TableCell;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** A cell of the grid. What does not fit in it shows in a tooltip. */
final class GridCell extends TableCell<Line, GridCell.Content> {
    /** The decision gives the cell its icon and colour; a changed column gets a mark. */
    record Content(String text, @Nullable Decision decision, boolean changed) {
        private static final Content BLANK = new Content("", null, false);

        static Content of(Grid grid, Line line, Field field, Map<ColumnName, InventoryRow> rows) {
            Stream<InventoryRow> own = line.columns().stream().map(rows::get).filter(Objects::nonNull);
            if (line instanceof Line.Heading) {
                long undecided = field == Field.DECISION
                        ? own.filter(row -> row.decision() == Decision.UNDECIDED)
                                .count()
                        : 0;
                return undecided == 0
                        ? BLANK
                        : new Content(Texts.get("inventory.undecidedCount", undecided), Decision.UNDECIDED, false);
            }
            return own.findFirst()
                    .map(row -> new Content(
                            grid.cellText(field, row),
                            field == Field.DECISION ? row.decision() : null,
                            field == Field.COLUMN && row.changed()))
                    .orElse(BLANK);
        }
    }

    /** Kept and changed in place, since the table empties and refills every cell for each key of a search. */
    private final FontIcon icon = DecisionLook.icon(Decision.UNDECIDED);

    private final Region mark = Controls.styled("changed-mark", new Region());

    GridCell(Field field) {
        getStyleClass().add("field-" + field.name().toLowerCase(Locale.ROOT));
        if (field == Field.DECISION) {
            getStyleClass().add("decision");
        }
        if (field == Field.TABLE) {
            // Long table names tend to differ at their ends.
            setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        }
        setEllipsisString("…");
        setOnMouseEntered(entered -> setTooltip(isClipped() ? new Tooltip(getText()) : null));
    }

    @Override
    protected void updateItem(@Nullable Content content, boolean empty) {
        super.updateItem(content, empty);
        if (isOnlyMeasured()) {
            return;
        }
        Content shown = content == null ? Content.BLANK : content;
        // A cell without text drops its text node, and styles it anew when text returns.
        setText(shown.text().isEmpty() ? " " : shown.text());
        setAccessibleHelp(shown.changed() ? Texts.get("inventory.filter.changed.help") : null);
        icon.setVisible(shown.decision() != null);
        if (shown.decision() != null) {
            draw(shown.decision());
        } else if (!icon.equals(getGraphic())) {
            setGraphic(shown.changed() ? mark : null);
        }
    }

    private void draw(Decision decision) {
        DecisionLook.ORDER.forEach(other -> pseudoClassStateChanged(DecisionLook.state(other), other == decision));
        icon.setIconCode(DecisionLook.symbol(decision));
        setGraphic(icon);
    }

    /** The table runs a hidden row over many lines to estimate their heights, although these are fixed. */
    private boolean isOnlyMeasured() {
        Parent holder = getTableRow() == null ? null : getTableRow().getParent();
        return holder != null && !holder.isVisible();
    }

    private boolean isClipped() {
        return getChildren().stream()
                .anyMatch(child -> child instanceof Text text && !text.getText().equals(getText()));
    }
}
