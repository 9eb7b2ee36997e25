package io.maskwright.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A coloured panel for a notice, with the actions that it calls for. It is hidden while there is none. */
public final class NoticeView extends HBox {
    /** Longer texts scroll, so that they leave room for the rest of the screen. */
    private static final double TALLEST_TEXT = 82;

    public NoticeView(ObservableValue<Notice> notice, Node... actions) {
        setMinHeight(USE_PREF_SIZE);
        Controls.shownWhile(notice.map(shown -> true).orElse(false), this);
        // Most never have anything to say, and JavaFX styles even what is hidden.
        Supplier<StackPane> icon = Lazy.of(() -> fill(notice, actions));
        notice.map(Notice::tone).subscribe(tone -> {
            if (tone != null) {
                getStyleClass().setAll("notice", tone.style());
                icon.get().getChildren().setAll(tone.icon());
            }
        });
    }

    /** Returns the place for the icon. */
    private StackPane fill(ObservableValue<Notice> notice, Node... actions) {
        Label title = Controls.label(notice.map(Notice::title), Styles.TEXT_BOLD, "notice-title");
        Label text = Controls.wrapping(Controls.label(notice.map(Notice::text), "notice-text"));
        ScrollPane scroller = new ScrollPane(text);
        scroller.setFitToWidth(true);
        scroller.prefViewportHeightProperty()
                .bind(text.heightProperty().map(height -> Math.min(TALLEST_TEXT, height.doubleValue())));
        scroller.setMinHeight(0);
        scroller.setPrefViewportWidth(1);
        Button copy = Controls.shownWhile(
                notice.map(shown -> !shown.details().isEmpty()).orElse(false),
                Controls.button(
                        "notice.copy", () -> Controls.copy(notice.getValue().details())));
        StackPane icon = Controls.styled("notice-icon", new StackPane());
        getChildren()
                .addAll(icon, Controls.stretched(Controls.styled("notice-words", new VBox(title, scroller))), copy);
        getChildren().addAll(actions);
        return icon;
    }
}
