package io.maskwright.ui.algorithms;

import io.maskwright.core.masking.Algorithm;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.masking.NonConformantValue;
import io.maskwright.core.masking.Parameter;
import io.maskwright.core.masking.Shape;
import io.maskwright.core.masking.Values;
import io.maskwright.core.problem.UsageException;
import io.maskwright.core.schema.ValueKind;
import io.maskwright.core.secrets.MaskingKeys;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.library.Submission;
import java.util.HashMap;
import java.util.LinkedHashMap;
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

    private final Map<String, StringProperty> parameters = new LinkedHashMap<>();
    private final Algorithm algorithm;
    private final MaskingKeys keys;

    TryOutViewModel(Algorithm algorithm, MaskingKeys keys) {
        this.algorithm = algorithm;
        this.keys = keys;
        value.subscribe((before, now) -> mask());
        dateFormat.subscribe((before, now) -> mask());
    }

    StringProperty parameter(Parameter parameter) {
        return parameters.computeIfAbsent(parameter.name(), name -> {
            StringProperty text = new SimpleStringProperty(parameter.defaultText());
            text.subscribe((before, now) -> mask());
            return text;
        });
    }

    private void mask() {
        String text = value.get();
        String format = dateFormat.get();
        Map<String, String> given = new HashMap<>();
        parameters.forEach((name, typed) -> given.put(name, typed.get()));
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
