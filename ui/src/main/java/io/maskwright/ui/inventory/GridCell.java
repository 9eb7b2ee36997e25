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
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TableCell;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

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

    private @Nullable Decision drawn;

    GridCell(Field field) {
        getStyleClass().add("field-" + field.name().toLowerCase(Locale.ROOT));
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
        Content shown = content == null ? Content.BLANK : content;
        setText(shown.text());
        setAccessibleHelp(shown.changed() ? Texts.get("inventory.filter.changed.help") : null);
        if (shown.decision() != null) {
            draw(shown.decision());
        } else {
            drawn = null;
            setGraphic(shown.changed() ? Controls.styled("changed-mark", new Region()) : null);
        }
    }

    private void draw(Decision decision) {
        if (decision != drawn) {
            drawn = decision;
            getStyleClass().removeIf(style -> style.startsWith("decision"));
            getStyleClass().addAll("decision", DecisionLook.style(decision));
            setGraphic(DecisionLook.icon(decision));
        }
    }

    private boolean isClipped() {
        return getChildren().stream()
                .anyMatch(child -> child instanceof Text text && !text.getText().equals(getText()));
    }
}
