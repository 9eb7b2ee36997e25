package io.maskwright.app.json;

import io.maskwright.core.masking.Algorithm;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Parameter;
import java.util.List;
import java.util.Locale;

/** An algorithm's description of itself. */
public record AlgorithmJson(
        String name,
        List<String> synonyms,
        String description,
        String keeps,
        List<String> accepts,
        boolean takesDateFormat,
        List<Parameter> parameters) {
    public static AlgorithmJson of(Algorithm algorithm) {
        return new AlgorithmJson(
                algorithm.name(),
                Algorithms.synonyms(algorithm),
                algorithm.description(),
                algorithm.keeps(),
                algorithm.accepts().stream()
                        .map(kind -> kind.name().toLowerCase(Locale.ROOT))
                        .toList(),
                algorithm.takesDateFormat(),
                algorithm.parameters());
    }
}
