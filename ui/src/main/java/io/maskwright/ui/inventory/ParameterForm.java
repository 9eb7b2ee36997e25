package io.maskwright.ui.inventory;

import atlantafx.base.theme.Styles;
import io.maskwright.core.masking.Algorithm;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.masking.Parameter;
import io.maskwright.core.problem.Failures;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Texts;
import java.text.NumberFormat;
import java.text.ParsePosition;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The fields that an algorithm's own description calls for. Enter or Apply takes them. */
final class ParameterForm extends VBox {
    private final Algorithm algorithm;
    private final Consumer<Mask> onApply;
    private final Map<Parameter, TextField> numbers = new LinkedHashMap<>();
    private final TextField dateFormat;
    private final StringProperty error = new SimpleStringProperty("");
    private final BooleanProperty edited = new SimpleBooleanProperty();

    /** @param spelledDates whether a date in the column is text, and so has a format */
    ParameterForm(Algorithm algorithm, Mask mask, boolean spelledDates, Consumer<Mask> onApply) {
        this.algorithm = algorithm;
        this.onApply = onApply;
        getStyleClass().add("parameters");
        for (Parameter parameter : algorithm.parameters()) {
            String value = mask.parameters().getOrDefault(parameter.name(), parameter.defaultText());
            TextField field = new TextField(respelled(value, Texts::number));
            numbers.put(parameter, field);
            add(
                    field,
                    parameter.name(),
                    parameter.description(),
                    Texts.get("inventory.parameter.range", parameter.min(), parameter.max()));
        }
        dateFormat = new TextField(Objects.toString(mask.dateFormat(), ""));
        if (algorithm.takesDateFormat() && spelledDates) {
            add(
                    dateFormat,
                    "date-format",
                    Texts.get("inventory.parameter.dateFormat"),
                    Texts.get("inventory.parameter.dateFormat.hint"));
        }
        getChildren()
                .addAll(
                        Controls.shownWhile(
                                error.isNotEmpty(), Controls.wrapping(Controls.label(error, "field-error"))),
                        Controls.shownWhile(
                                edited,
                                Controls.button(
                                        "inventory.parameter.apply", this::apply, Styles.ACCENT, Styles.SMALL)));
    }

    private void add(TextField field, String name, String description, String hint) {
        Label label = Controls.wrapping(Controls.label(description, "field-label"));
        label.setLabelFor(field);
        field.setId("parameter-" + name);
        field.setAccessibleText(description);
        field.setAccessibleHelp(hint);
        field.textProperty().subscribe((before, now) -> edited.set(true));
        field.setOnAction(event -> {
            event.consume();
            apply();
        });
        getChildren().add(Controls.styled("form-row", new VBox(label, field, Controls.hint(hint))));
    }

    private void apply() {
        Map<String, String> parameters = new HashMap<>();
        numbers.forEach(
                (parameter, field) -> parameters.put(parameter.name(), respelled(field.getText(), Long::toString)));
        Mask mask;
        try {
            mask = Algorithms.resolve(algorithm.name(), parameters, dateFormat.getText());
        } catch (MaskwrightException invalid) {
            error.set(Failures.describe(invalid));
            return;
        }
        error.set("");
        edited.set(false);
        onApply.accept(mask);
    }

    /** Respells a whole number of the user's locale. Any other text stays, for the algorithm to object to. */
    private static String respelled(String text, LongFunction<String> spelling) {
        ParsePosition end = new ParsePosition(0);
        Number number = NumberFormat.getIntegerInstance().parse(text.strip(), end);
        return number != null && end.getIndex() == text.strip().length() ? spelling.apply(number.longValue()) : text;
    }
}
