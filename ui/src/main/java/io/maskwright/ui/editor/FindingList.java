package io.maskwright.ui.editor;

import atlantafx.base.theme.Styles;
import io.maskwright.core.problem.Finding;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Tone;
import io.maskwright.ui.kit.Wording;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The pre-checks' results, each problem with a link to the step that mends it. */
final class FindingList extends VBox {
    /** A job of thousands of tables may fail a check once for each. */
    private static final int MOST_SHOWN = 25;

    private static final int LONGEST_UNFOLDED = 320;

    FindingList(ObservableValue<Review> review, Consumer<Step> goTo) {
        getStyleClass().addAll("column", "findings");
        review.map(Review::findings).orElse(List.of()).subscribe(findings -> {
            getChildren()
                    .setAll(findings.stream()
                            .limit(MOST_SHOWN)
                            .map(finding -> line(finding, goTo))
                            .toList());
            if (findings.size() > MOST_SHOWN) {
                getChildren().add(Controls.hint(Texts.get("editor.review.more", findings.size() - MOST_SHOWN)));
            }
        });
    }

    private static Node line(Finding finding, Consumer<Step> goTo) {
        Tone tone = switch (finding.severity()) {
            case PASSED -> Tone.SUCCESS;
            case WARNING -> Tone.WARNING;
            case FAILED -> Tone.DANGER;
        };
        Label check = Controls.label(finding.check(), Styles.TEXT_BOLD);
        check.setAccessibleText(finding.check() + ", " + Texts.of("editor.review.severity", finding.severity()));
        HBox heading = Layouts.row(tone.icon(), check, Layouts.spacer());
        Step.fixing(finding).filter(step -> tone != Tone.SUCCESS).ifPresent(step -> {
            Hyperlink link = new Hyperlink(Texts.get("editor.review.fix", step.title()));
            link.setId("fix-" + step.key());
            link.setOnAction(event -> goTo.accept(step));
            heading.getChildren().add(link);
        });
        String message = Wording.of(finding.message());
        Label text = Controls.hint(message);
        if (message.length() > LONGEST_UNFOLDED) {
            // The fix stands at the end, after the names.
            int half = LONGEST_UNFOLDED / 2;
            text.setText(message.substring(0, half) + " … " + message.substring(message.length() - half));
            Hyperlink unfold = new Hyperlink(Texts.get("editor.review.unfold"));
            unfold.setOnAction(event -> {
                text.setText(message);
                heading.getChildren().remove(unfold);
            });
            heading.getChildren().add(2, unfold);
        }
        return Controls.styled("explained", new VBox(heading, text));
    }
}
