package io.maskwright.ui.inventory;

import atlantafx.base.theme.Styles;
import io.maskwright.core.masking.Algorithm;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.masking.MaskOptions;
import io.maskwright.core.masking.Parameter;
import io.maskwright.core.problem.Failures;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.FileDialogs;
import io.maskwright.ui.kit.FormRow;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.library.ParameterInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.event.ActionEvent;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The fields that an algorithm's own description calls for. Enter or Apply takes them. */
final class ParameterForm extends VBox {
    private final Mask before;
    private final Consumer<Mask> onApply;
    private final List<ParameterInput> inputs = new ArrayList<>();
    private final TextField dateFormat;
    private final OptionsForm options;
    private final StringProperty error = new SimpleStringProperty("");
    private final BooleanProperty edited = new SimpleBooleanProperty();

    /** @param spelledDates whether a date in the column is text, and so has a format */
    ParameterForm(Mask mask, boolean spelledDates, FileDialogs files, Consumer<Mask> onApply) {
        before = mask;
        this.onApply = onApply;
        getStyleClass().add("parameters");
        Algorithm algorithm = Algorithms.of(mask);
        Map<String, String> given = Algorithms.withPresets(mask.algorithm(), mask.parameters());
        for (Parameter parameter : algorithm.parameters()) {
            ParameterInput input =
                    new ParameterInput(parameter, given.getOrDefault(parameter.name(), parameter.defaultText()));
            inputs.add(input);
            add(input.row(files), input.text());
        }
        dateFormat = new TextField(Objects.toString(mask.dateFormat(), ""));
        if (algorithm.takesDateFormat() && spelledDates) {
            add(
                    new FormRow("parameter-date-format", Texts.get("inventory.parameter.dateFormat"), dateFormat)
                            .hint(Texts.get("inventory.parameter.dateFormat.hint")),
                    dateFormat.textProperty());
        }
        options = new OptionsForm(algorithm, mask.options());
        options.addRows(this::add);
        getChildren()
                .addAll(
                        Controls.shownWhile(
                                error.isNotEmpty(), Controls.wrapping(Controls.label(error, "field-error"))),
                        Controls.shownWhile(
                                edited,
                                Controls.button(
                                        "inventory.parameter.apply", this::apply, Styles.ACCENT, Styles.SMALL)));
    }

    private void add(FormRow row, StringProperty text) {
        text.subscribe((old, now) -> edited.set(true));
        row.addEventFilter(ActionEvent.ACTION, event -> {
            if (event.getTarget() instanceof TextField) {
                event.consume();
                apply();
            }
        });
        getChildren().add(row);
    }

    private void apply() {
        Mask mask;
        MaskOptions chosen;
        try {
            mask = Algorithms.resolve(
                    Algorithms.of(before).name(), ParameterInput.values(inputs), dateFormat.getText());
            chosen = options.options();
        } catch (MaskwrightException invalid) {
            error.set(Failures.describe(invalid));
            return;
        }
        error.set("");
        edited.set(false);
        onApply.accept(new Mask(mask.algorithm(), mask.parameters(), mask.dateFormat(), chosen));
    }
}
