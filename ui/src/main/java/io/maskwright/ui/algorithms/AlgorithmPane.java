package io.maskwright.ui.algorithms;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.masking.Algorithm;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Trait;
import io.maskwright.core.secrets.MaskingKeys;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.FileDialogs;
import io.maskwright.ui.kit.FormRow;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Tone;
import io.maskwright.ui.library.EditorPane;
import io.maskwright.ui.library.Inputs;
import io.maskwright.ui.library.Submission;
import java.util.List;
import java.util.Locale;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** One algorithm in its own words, with a field to try it. */
final class AlgorithmPane {
    private AlgorithmPane() {}

    static Node of(Algorithm algorithm, MaskingKeys keys, FileDialogs files) {
        VBox facts = Layouts.column(
                Controls.wrapping(Controls.label(algorithm.description())),
                Inputs.fact("algorithms.keeps", algorithm.keeps()),
                tryOut(algorithm, new TryOutViewModel(algorithm, keys), files),
                Inputs.fact(
                        "algorithms.types",
                        algorithm.accepts().stream()
                                .map(kind ->
                                        kind.name().toLowerCase(Locale.ROOT).replace('_', ' '))
                                .collect(joining(", "))));
        List<String> synonyms = Algorithms.synonyms(algorithm);
        if (!synonyms.isEmpty()) {
            facts.getChildren().add(Inputs.fact("algorithms.synonyms", String.join(", ", synonyms)));
        }
        EditorPane pane = new EditorPane(algorithm.name(), facts);
        if (algorithm.has(Trait.ONE_TO_ONE)) {
            pane.besideTitle(Tone.SUCCESS.pill(Texts.get("algorithms.one-to-one")));
        }
        return pane;
    }

    private static Node tryOut(Algorithm algorithm, TryOutViewModel model, FileDialogs files) {
        ObservableValue<String> failure = model.submission.result().map(Submission.Result::text);
        TextField masked = Inputs.bound(new TextField(), model.masked);
        masked.setEditable(false);
        TextField value = Inputs.bound(new TextField(), model.value);
        algorithm.example().ifPresent(example -> value.setPromptText(example.value()));
        VBox card = Layouts.card(
                Texts.get("algorithms.try"),
                Layouts.halves(new FormRow("algorithms.value", value), new FormRow("algorithms.masked", masked)),
                FormRow.message(failure));
        model.parameters.forEach(input -> card.getChildren().add(input.row(files)));
        if (algorithm.takesDateFormat()) {
            card.getChildren()
                    .add(Inputs.text("algorithms.date-format", model.dateFormat)
                            .hint(Texts.get("algorithms.date-format.hint")));
        }
        card.getChildren().add(Controls.hint(Texts.get("algorithms.try.hint")));
        return card;
    }
}
