package io.maskwright.ui.library;

import io.maskwright.core.connector.FormField;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.FileDialogs;
import io.maskwright.ui.kit.FormRow;
import io.maskwright.ui.kit.Layouts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Lays out the fields that a kind of database or engine describes, short ones two to a line. */
public record FieldRows(FieldValues values, Submission submission, FileDialogs files) {
    private static final double PORT_SHARE = 110;

    public List<Node> of(List<FormField> fields) {
        List<Node> lines = new ArrayList<>();
        int next = 0;
        while (next < fields.size()) {
            FormField field = fields.get(next++);
            FormField.Type following = next < fields.size() ? fields.get(next).type() : FormField.Type.FILE;
            if (field.type() == FormField.Type.TEXT && following == FormField.Type.TEXT) {
                lines.add(Layouts.halves(row(field), row(fields.get(next++))));
            } else if (following == FormField.Type.PORT) {
                lines.add(withPort(field, fields.get(next++)));
            } else {
                lines.add(row(field));
            }
        }
        return lines;
    }

    /** The port is too narrow for a message, so the line shares one. */
    private Node withPort(FormField host, FormField port) {
        FormRow portRow = bare(port).marked(submission.error(port.key()));
        portRow.setMinWidth(PORT_SHARE);
        portRow.setMaxWidth(PORT_SHARE);
        HBox line = new HBox(Controls.stretched(bare(host).marked(submission.error(host.key()))), portRow);
        return Controls.styled(
                "form-row",
                new VBox(
                        Controls.styled("halves", line),
                        FormRow.message(submission.error(host.key())),
                        FormRow.message(submission.error(port.key()))));
    }

    private FormRow row(FormField field) {
        return bare(field).error(submission.error(field.key()));
    }

    private FormRow bare(FormField field) {
        StringProperty value = values.of(field);
        String id = "field-" + field.key();
        if (field.type() == FormField.Type.CHOICE) {
            Map<String, String> labels = new LinkedHashMap<>();
            field.choices().forEach(choice -> labels.put(choice.value(), choice.label()));
            return new FormRow(
                    id,
                    field.label(),
                    Inputs.choice(List.copyOf(labels.keySet()), value, choice -> labels.getOrDefault(choice, choice)));
        }
        TextField input =
                Inputs.bound(field.type() == FormField.Type.PASSWORD ? new PasswordField() : new TextField(), value);
        input.setPromptText(field.example());
        if (field.type() == FormField.Type.FOLDER) {
            return new FormRow(id, field.label(), input, Inputs.browse(value, () -> files.folder(field.label())));
        }
        return field.type() == FormField.Type.FILE
                ? new FormRow(id, field.label(), input, Inputs.browse(value, () -> files.open(field.label())))
                : new FormRow(id, field.label(), input);
    }
}
