package io.maskwright.ui.jobs;

import atlantafx.base.theme.Styles;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Texts;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** The first screen: the two ways to start. */
final class Welcome extends VBox {
    private static final double LOGO_SIZE = 64;

    Welcome(JobsViewModel model) {
        HBox choices = new HBox(
                choice("jobs.sample", Feather.PLAY, Controls.button("jobs.sample", model.runs()::runSample)),
                choice("jobs.own", Feather.DATABASE, Controls.button("jobs.own", model::newJob, Styles.ACCENT)));
        getChildren()
                .addAll(
                        Controls.logo(LOGO_SIZE),
                        Controls.label(Texts.get("jobs.welcome"), Styles.TITLE_2),
                        Controls.label(Texts.get("jobs.promise"), Styles.TEXT_MUTED),
                        Controls.styled("choices", choices),
                        Controls.button("jobs.have", model::importJob, Styles.FLAT, Styles.ACCENT));
        getStyleClass().add("welcome");
    }

    private static Node choice(String key, Ikon icon, Button button) {
        Label text = Layouts.tall(Controls.wrapping(Controls.label(Texts.get(key + ".text"), Styles.TEXT_MUTED)));
        text.setMaxHeight(Double.MAX_VALUE);
        button.setAccessibleHelp(text.getText());
        return Layouts.card(
                Layouts.row(Controls.badge(icon), Controls.label(Texts.get(key + ".title"), "panel-title")),
                text,
                button);
    }
}
