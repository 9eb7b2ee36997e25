package io.maskwright.ui.library;

import static java.util.stream.Collectors.toMap;

import io.maskwright.core.masking.Parameter;
import io.maskwright.ui.kit.FileDialogs;
import io.maskwright.ui.kit.FormRow;
import io.maskwright.ui.kit.Texts;
import java.text.NumberFormat;
import java.text.ParsePosition;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;

/** The control that a parameter's type calls for, and what it holds. */
public final class ParameterInput {
    private final Parameter parameter;
    private final StringProperty text;

    public ParameterInput(Parameter parameter, String value) {
        this.parameter = parameter;
        String listed = parameter.choices().stream()
                .filter(value::equalsIgnoreCase)
                .findFirst()
                .orElse(value);
        text = new SimpleStringProperty(respelled(listed, Texts::number));
    }

    public static Map<String, String> values(List<ParameterInput> inputs) {
        return inputs.stream()
                .collect(toMap(
                        input -> input.parameter.name(), input -> input.respelled(input.text.get(), Long::toString)));
    }

    public StringProperty text() {
        return text;
    }

    public FormRow row(FileDialogs files) {
        String id = "parameter-" + parameter.name();
        if (parameter.type() == Parameter.Type.CHOICE) {
            ComboBox<String> box = Inputs.choice(parameter.choices(), text, choice -> choice);
            box.getProperties().put(StringProperty.class, text);
            return new FormRow(id, parameter.name(), box).hint(parameter.description());
        }
        if (parameter.holdsRules()) {
            // A reviewer must see every path or case.
            TextArea area = Inputs.bound(new TextArea(), text);
            area.setWrapText(true);
            area.setPrefRowCount(6);
            return new FormRow(id, parameter.name(), area).hint(parameter.description());
        }
        TextField field = Inputs.bound(new TextField(), text);
        String label = parameter.type() == Parameter.Type.INTEGER && parameter.max() < Integer.MAX_VALUE
                ? Texts.get("algorithms.parameter", parameter.name(), parameter.min(), parameter.max())
                : parameter.name();
        FormRow row = parameter.type() == Parameter.Type.FILE
                ? new FormRow(id, label, field, Inputs.browse(text, () -> files.open(parameter.description())))
                : new FormRow(id, label, field);
        return row.hint(parameter.description());
    }

    /** Respells a whole number of the user's locale. Any other text stays, for the algorithm to object to. */
    private String respelled(String given, LongFunction<String> spelling) {
        ParsePosition end = new ParsePosition(0);
        Number number = parameter.type() == Parameter.Type.INTEGER
                ? NumberFormat.getIntegerInstance().parse(given.strip(), end)
                : null;
        return number != null && end.getIndex() == given.strip().length() ? spelling.apply(number.longValue()) : given;
    }
}
