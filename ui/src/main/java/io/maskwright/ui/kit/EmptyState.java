package io.maskwright.ui.kit;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;

/** Stands where there is nothing to list yet, and offers the next step. Its texts are {@code key.title} and {@code key.text}. */
public final class EmptyState extends VBox {
    public EmptyState(Ikon icon, String key, Node... nextSteps) {
        HBox actions = Layouts.row(nextSteps);
        getChildren()
                .addAll(
                        Controls.badge(icon),
                        Controls.label(Texts.get(key + ".title"), Styles.TITLE_4),
                        Controls.wrapping(Controls.label(Texts.get(key + ".text"), Styles.TEXT_MUTED)),
                        actions);
        getStyleClass().add("empty-state");
    }
}
