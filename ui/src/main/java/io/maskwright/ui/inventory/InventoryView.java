package io.maskwright.ui.inventory;

import atlantafx.base.theme.Styles;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.EmptyState;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.NoticeView;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Shown;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Theme;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The screen on which a steward reviews a job's columns and signs for the result. */
public final class InventoryView extends VBox {
    private final InventoryViewModel model;
    private final ReviewPane review;
    private final Node progress;
    private final Node nothingYet;
    private final StackPane body = new StackPane();

    public InventoryView(InventoryViewModel model, Services services) {
        this.model = model;
        review = new ReviewPane(model, services);
        services.remembered().columnsOf(review.table());
        progress = new DiscoveryProgress(model.source());
        Button discover = Controls.button("inventory.discover", model::discover, Styles.ACCENT);
        discover.disableProperty().bind(model.open().job().map(job -> false).orElse(true));
        nothingYet = new EmptyState(Feather.SEARCH, "inventory.empty", discover);

        getStyleClass().add("inventory");
        Theme.addStylesheet(this, "inventory");
        getChildren().addAll(notice(), Layouts.tall(body));
        model.source().discovering().subscribe(discovering -> showBody());
        model.open().rows().map(List::isEmpty).subscribe(empty -> showBody());
        Shown.each(this, () -> {
            model.samples().hide();
            model.source().compare();
        });
    }

    /** Hands the focus to the grid. */
    @Override
    public void requestFocus() {
        review.focusGrid();
    }

    private Node notice() {
        ObservableValue<Notices.Posted> posted = model.notices().posted();
        ObservableValue<String> fix = posted.map(
                        shown -> shown.discoverKey().map(Texts::get).orElse(""))
                .orElse("");
        Button discover = Controls.button("inventory.source.update", model::discover, Styles.SMALL);
        discover.textProperty().bind(fix);
        discover.accessibleTextProperty().bind(fix);
        return new NoticeView(
                posted.map(Notices.Posted::notice),
                Controls.shownWhile(fix.map(text -> !text.isEmpty()), discover),
                Controls.button(
                        "inventory.dismiss",
                        () -> {
                            model.notices().dismiss();
                            review.focusGrid();
                        },
                        Styles.SMALL,
                        Styles.FLAT));
    }

    private void showBody() {
        boolean wasDiscovering = body.getChildren().contains(progress);
        if (model.source().discovering().getValue()) {
            model.samples().hide();
            if (!wasDiscovering) {
                body.getChildren().setAll(progress);
            }
        } else {
            body.getChildren().setAll(model.open().rows().getValue().isEmpty() ? nothingYet : review);
            if (wasDiscovering && isInSight(this)) {
                applyCss();
                review.focusGrid();
            }
        }
    }

    private static boolean isInSight(@Nullable Node node) {
        return node == null || (node.isVisible() && isInSight(node.getParent()));
    }
}
