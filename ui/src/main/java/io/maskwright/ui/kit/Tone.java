package io.maskwright.ui.kit;

import java.util.Locale;
import javafx.scene.control.Label;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** How good or bad something is, told by an icon as well as a colour. */
public enum Tone {
    NEUTRAL(Feather.CIRCLE),
    ACCENT(Feather.INFO),
    SUCCESS(Feather.CHECK_CIRCLE),
    WARNING(Feather.ALERT_TRIANGLE),
    DANGER(Feather.X_CIRCLE);

    private final Feather icon;

    Tone(Feather icon) {
        this.icon = icon;
    }

    public FontIcon icon() {
        FontIcon drawn = new FontIcon(icon);
        drawn.getStyleClass().add(style());
        return drawn;
    }

    /** A word or two on a coloured ground. */
    public Label pill(String text) {
        return Controls.label(text, "pill", style());
    }

    String style() {
        return "tone-" + name().toLowerCase(Locale.ROOT);
    }
}
