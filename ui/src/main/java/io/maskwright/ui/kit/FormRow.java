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
        this(key.replace('.', '-'), Texts.get(key), field, beside);
    }

    /** For a field whose label comes from core. */
    public FormRow(String id, String text, Region field, Node... beside) {
        this.field = field;
        Label label = Controls.label(text, "field-label");
        label.setLabelFor(field);
        field.setId(id);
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
        getChildren().add(2, message(error));
        return marked(error);
    }

    /** Colours the field, for a message that stands elsewhere. */
    public FormRow marked(ObservableValue<String> error) {
        isWrong(error).subscribe(wrong -> field.pseudoClassStateChanged(Styles.STATE_DANGER, wrong));
        return this;
    }

    /** Takes no room while there is no error. */
    public static Label message(ObservableValue<String> error) {
        Label message = Controls.wrapping(Controls.label(error, "field-error"));
        message.setGraphic(new FontIcon(Feather.ALERT_CIRCLE));
        return Controls.shownWhile(isWrong(error), message);
    }

    private static ObservableValue<Boolean> isWrong(ObservableValue<String> error) {
        return error.map(text -> !text.isEmpty()).orElse(false);
    }
}
