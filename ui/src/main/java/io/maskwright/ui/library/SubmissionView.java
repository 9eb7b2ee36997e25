package io.maskwright.ui.library;

import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Texts;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.layout.HBox;

/** A line beside a form's buttons: a spinner while it waits, and then how that ended. */
public final class SubmissionView extends HBox {
    private static final double SPINNER_SIZE = 16;

    public SubmissionView(Submission submission) {
        ProgressIndicator spinner = new ProgressIndicator();
        spinner.setPrefSize(SPINNER_SIZE, SPINNER_SIZE);
        spinner.setMinSize(SPINNER_SIZE, SPINNER_SIZE);
        spinner.setAccessibleText(Texts.get("library.working"));
        Label text = Controls.wrapping(Controls.label(submission.result().map(Submission.Result::text), "result"));
        text.graphicProperty()
                .bind(submission.result().map(result -> result.tone().icon()));
        text.setGraphicTextGap(6);
        getChildren().addAll(Controls.shownWhile(submission.busy(), spinner), Controls.stretched(text));
        getStyleClass().add("row");
        // Takes what the buttons leave, however long the text is.
        Controls.stretched(this).setPrefWidth(0);
    }
}
