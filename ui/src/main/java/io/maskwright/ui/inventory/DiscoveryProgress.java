package io.maskwright.ui.inventory;

import atlantafx.base.theme.Styles;
import io.maskwright.core.inventory.DiscoveryWatch;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Shown;
import io.maskwright.ui.kit.Texts;
import java.time.Duration;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Stands in for the grid while discovery runs. */
final class DiscoveryProgress extends VBox {
    private static final Duration REFRESH = Duration.ofMillis(100);

    DiscoveryProgress(Source source) {
        getStyleClass().add("empty-state");
        ProgressBar bar = new ProgressBar();
        bar.setId("inventory-progress");
        bar.setAccessibleText(Texts.get("inventory.discovery.title"));
        Label reached = Controls.label("", Styles.TEXT_MUTED);
        Button cancel = Controls.button("inventory.discovery.cancel", source::cancel);
        getChildren()
                .addAll(
                        Controls.badge(Feather.SEARCH),
                        Controls.label(Texts.get("inventory.discovery.title"), Styles.TITLE_4),
                        bar,
                        reached,
                        Layouts.row(cancel));
        Shown.repeat(this, REFRESH, () -> {
            DiscoveryWatch.Progress progress = source.progress();
            boolean counted = progress.tables() > 0;
            bar.setProgress(
                    counted ? (double) progress.tablesDone() / progress.tables() : ProgressBar.INDETERMINATE_PROGRESS);
            reached.setText(
                    counted
                            ? Texts.get("inventory.discovery.tables", progress.tablesDone(), progress.tables())
                            : Texts.get("inventory.discovery.structure"));
        });
    }
}
