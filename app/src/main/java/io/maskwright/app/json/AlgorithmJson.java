package io.maskwright.app.json;

import io.maskwright.core.job.Fields;
import io.maskwright.core.masking.Algorithm;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Trait;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An algorithm's description of itself. */
public record AlgorithmJson(
        String name,
        List<String> synonyms,
        String description,
        String keeps,
        List<String> accepts,
        boolean takesDateFormat,
        List<ParameterJson> parameters,
        List<String> roles,
        List<String> traits,
        Algorithm.@Nullable Example example) {
    public static AlgorithmJson of(Algorithm algorithm) {
        return new AlgorithmJson(
                algorithm.name(),
                Algorithms.synonyms(algorithm),
                algorithm.description(),
                algorithm.keeps(),
                algorithm.accepts().stream().map(Fields::spelling).toList(),
                algorithm.takesDateFormat(),
                algorithm.parameters().stream().map(ParameterJson::of).toList(),
                algorithm.roles(),
                Arrays.stream(Trait.values())
                        .filter(algorithm::has)
                        .map(Fields::spelling)
                        .toList(),
                algorithm.example().orElse(null));
    }
}
