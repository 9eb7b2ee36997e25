package io.maskwright.ui.inventory;

import atlantafx.base.theme.Styles;
import io.maskwright.core.job.Approval;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Tone;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** Says whether the inventory is approved, by whom and when, and gives the fingerprint on a click. */
final class ApprovalBadge {
    private ApprovalBadge() {}

    static Node of(Signature signature, Consumer<String> showRecord) {
        HBox place = Controls.styled("approval", new HBox());
        place.setMinWidth(0);
        signature
                .standing()
                .subscribe(standing ->
                        place.getChildren().setAll(standing == null ? unapproved() : signed(standing, showRecord)));
        return place;
    }

    private static Node unapproved() {
        Label label = Controls.label(Texts.get("inventory.approval.none"), Styles.TEXT_MUTED);
        label.setId("inventory-approval");
        return label;
    }

    private static Node signed(Signature.Standing standing, Consumer<String> showRecord) {
        Approval approval = standing.approval();
        String key = standing.holds() ? "inventory.approval.holds" : "inventory.approval.void";
        String record =
                Texts.get(key + ".text", approval.by(), Texts.dateAndTime(approval.at()), approval.fingerprint());
        Button badge =
                new Button(Texts.get(key, approval.by()), (standing.holds() ? Tone.SUCCESS : Tone.WARNING).icon());
        badge.setId("inventory-approval");
        badge.setMnemonicParsing(false);
        badge.getStyleClass().addAll(Styles.FLAT, standing.holds() ? "holds" : "void");
        Controls.tooltip(badge, () -> record);
        badge.setAccessibleHelp(record);
        badge.setOnAction(event -> showRecord.accept(record));
        return badge;
    }
}
