package io.maskwright.ui.kit;

import atlantafx.base.theme.Styles;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A field under its label, with room below for a hint, and for what is wrong with it. */
public final class FormRow extends VBox {
    private final Node field;

    /** Buttons that belong to the field, such as Browse, stand beside it. */
    public FormRow(String key, Region field, Node... beside) {
        this.field = field;
        Label label = Controls.label(Texts.get(key), "field-label");
        label.setLabelFor(field);
        field.setId(key.replace('.', '-'));
        field.setAccessibleText(label.getText());
        HBox line = Layouts.row(Controls.stretched(field));
        line.getChildren().addAll(beside);
        getChildren().addAll(label, line);
        getStyleClass().add("form-row");
    }

    public FormRow hint(String text) {
        field.setAccessibleHelp(text);
        getChildren().add(Controls.hint(text));
        return this;
    }

    /** The error holds null or nothing while the field is right. */
    public FormRow error(ObservableValue<String> error) {
        ObservableValue<Boolean> wrong = error.map(text -> !text.isEmpty()).orElse(false);
        Label message = Controls.wrapping(Controls.label(error, "field-error"));
        message.setGraphic(new FontIcon(Feather.ALERT_CIRCLE));
        wrong.subscribe(shown -> field.pseudoClassStateChanged(Styles.STATE_DANGER, shown));
        getChildren().add(2, Controls.shownWhile(wrong, message));
        return this;
    }
}
