package io.maskwright.ui.algorithms;

import io.maskwright.core.masking.Algorithm;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.masking.NonConformantValue;
import io.maskwright.core.masking.Shape;
import io.maskwright.core.masking.Values;
import io.maskwright.core.problem.UsageException;
import io.maskwright.core.schema.ValueKind;
import io.maskwright.core.secrets.MaskingKeys;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.library.ParameterInput;
import io.maskwright.ui.library.Submission;
import java.util.List;
import java.util.Map;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** Masks what she types, as a job with the default key would. Nothing typed is stored. */
final class TryOutViewModel {
    final StringProperty value = new SimpleStringProperty("");
    final StringProperty dateFormat = new SimpleStringProperty("");
    final StringProperty masked = new SimpleStringProperty("");
    final Submission submission = new Submission();
    final List<ParameterInput> parameters;

    private final Algorithm algorithm;
    private final MaskingKeys keys;

    TryOutViewModel(Algorithm algorithm, MaskingKeys keys) {
        this.algorithm = algorithm;
        this.keys = keys;
        Map<String, String> shown =
                algorithm.example().map(Algorithm.Example::parameters).orElse(Map.of());
        parameters = algorithm.parameters().stream()
                .map(parameter ->
                        new ParameterInput(parameter, shown.getOrDefault(parameter.name(), parameter.defaultText())))
                .toList();
        parameters.forEach(input -> input.text().subscribe((before, now) -> mask()));
        value.subscribe((before, now) -> mask());
        dateFormat.subscribe((before, now) -> mask());
    }

    private void mask() {
        String text = value.get();
        String format = dateFormat.get();
        Map<String, String> given = ParameterInput.values(parameters);
        masked.set("");
        submission.run(
                unused -> text.isEmpty() ? "" : maskOne(Algorithms.resolve(algorithm.name(), given, format), text),
                masked::set);
    }

    private String maskOne(Mask mask, String text) {
        ValueKind kind = algorithm.accepts().iterator().next();
        try {
            Values result =
                    algorithm.masker(keys.keyFor(null), mask, Shape.of(kind)).mask(Values.of(List.of(text)));
            if (result.isNull(0)) {
                return Texts.get("algorithms.try.null");
            }
            return kind == ValueKind.BINARY ? Texts.get("algorithms.try.bytes", result.length(0)) : result.text(0);
        } catch (NonConformantValue unfit) {
            throw new UsageException(Texts.get("algorithms.try.unfit", String.valueOf(unfit.getMessage())));
        }
    }
}
