package io.maskwright.ui.inventory;

import atlantafx.base.theme.Styles;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Texts;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableRow;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A row of the grid. A group's heading is drawn across all its cells. */
final class GridRow extends TableRow<Line> {
    private static final PseudoClass HEADING = PseudoClass.getPseudoClass("heading");

    private final Grid grid;
    private final FontIcon chevron = new FontIcon(Feather.CHEVRON_DOWN);
    private final Label title = Controls.label("", Styles.TEXT_BOLD);
    private final Label size = Controls.label("", Styles.TEXT_MUTED);
    private final HBox heading;

    GridRow(Grid grid) {
        this.grid = grid;
        StackPane handle = Controls.styled("fold-handle", new StackPane(chevron));
        handle.setOnMouseClicked(click -> toggleFold());
        size.setMinWidth(USE_PREF_SIZE);
        heading = Controls.styled("group-heading", new HBox(handle, title, size));
        heading.setManaged(false);
        heading.setPickOnBounds(false);
        setOnMouseClicked(click -> {
            if (click.getClickCount() == 2) {
                toggleFold();
            }
        });
    }

    @Override
    protected void updateItem(@Nullable Line line, boolean empty) {
        super.updateItem(line, empty);
        pseudoClassStateChanged(HEADING, line instanceof Line.Heading);
        heading.setVisible(line instanceof Line.Heading);
        setAccessibleText(null);
        if (line instanceof Line.Heading group) {
            chevron.setIconCode(group.folded() ? Feather.CHEVRON_RIGHT : Feather.CHEVRON_DOWN);
            title.setText(group.title().isEmpty() ? Texts.get("inventory.noDomain") : group.title());
            size.setText(Texts.get("inventory.columns", group.columns().size()));
            setAccessibleText(Words.joined(title.getText(), size.getText()));
        }
    }

    /** A spare row's cells empty themselves while the grid is short, and are not told when it returns to its old line. */
    @Override
    public void updateIndex(int index) {
        super.updateIndex(index);
        for (Node child : List.copyOf(getChildren())) {
            if (child instanceof GridCell cell && cell.isEmpty() && !isEmpty()) {
                cell.updateIndex(index);
            }
        }
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        if (heading.isVisible()) {
            // The row's skin replaces its children whenever it makes its cells anew.
            if (heading.getParent() == null) {
                getChildren().add(heading);
                heading.applyCss();
            }
            heading.setViewOrder(-1);
            heading.resizeRelocate(0, 0, getWidth() - Field.DECISION.width(), getHeight());
        }
    }

    private void toggleFold() {
        if (getItem() instanceof Line.Heading group) {
            grid.fold(getIndex(), !group.folded());
        }
    }
}
