package io.maskwright.core.masking.inside;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.maskwright.core.masking.Algorithm;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.masking.Trait;
import io.maskwright.core.problem.MaskwrightException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the masks that a parameter holds for the parts of a value, or for some of the rows. */
public final class NestedRules {
    /** In place of an algorithm, this copies a value as it is. */
    public static final String KEEP = "Keep";

    private static final int DEEPEST = 16;
    private static final Set<String> FIELDS = Set.of("algorithm_name", "parameters", "date_format");
    private static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(DEEPEST)
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS, DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

    /** The mask of a path or a case; null for {@link #KEEP}. */
    public record Rule(String key, @Nullable Mask mask) {}

    private NestedRules() {}

    /** The rules of a JSON object, in its order. Empty text has none. */
    public static List<Rule> of(String parameter, String text, String example) {
        if (text.isBlank()) {
            return List.of();
        }
        return object(parameter, text, example).properties().stream()
                .map(rule -> new Rule(rule.getKey(), mask(parameter, rule.getValue())))
                .toList();
    }

    /** One mask: an algorithm's name, or an object with its parameters too. Null for {@link #KEEP}. */
    public static @Nullable Mask one(String parameter, String text) {
        return mask(
                parameter,
                text.strip().startsWith("{")
                        ? object(parameter, text, "{\"algorithm_name\": \"DateShift\", \"parameters\": {\"days\": 30}}")
                        : JSON.getNodeFactory().textNode(text.strip()));
    }

    public static List<Mask> masks(List<Rule> rules) {
        return rules.stream().flatMap(rule -> Stream.ofNullable(rule.mask())).toList();
    }

    private static JsonNode object(String parameter, String text, String example) {
        String fix = "must be a JSON object with no name twice, such as " + example + ".";
        try {
            JsonNode object = JSON.readTree(text);
            if (!object.isObject()) {
                throw invalid(parameter, fix);
            }
            return object;
        } catch (JsonProcessingException malformed) {
            throw invalid(parameter, fix);
        }
    }

    private static @Nullable Mask mask(String parameter, JsonNode rule) {
        JsonNode name = rule.isObject() ? rule.path("algorithm_name") : rule;
        JsonNode given = rule.path("parameters");
        if (!name.isTextual()
                || !(given.isMissingNode() || given.isObject())
                || !rule.properties().stream().allMatch(field -> FIELDS.contains(field.getKey()))) {
            throw invalid(
                    parameter,
                    "must give an algorithm's name, or an object of algorithm_name, parameters and date_format.");
        }
        if (name.textValue().equals(KEEP)) {
            return null;
        }
        Map<String, String> parameters = new HashMap<>();
        given.properties()
                .forEach(one -> parameters.put(
                        one.getKey(),
                        one.getValue().isContainerNode()
                                ? one.getValue().toString()
                                : one.getValue().asText()));
        // Only a column's own parameters are confined to the folders that a job may read.
        Algorithms.withPaths(name.textValue(), parameters, path -> {
            throw invalid(parameter, "cannot hold an algorithm that reads a file. Choose another.");
        });
        Mask mask = Algorithms.resolve(
                name.textValue(), parameters, rule.path("date_format").textValue());
        Algorithm algorithm = Algorithms.of(mask);
        if (algorithm.has(Trait.TAKES_BYTES) || !algorithm.roles().isEmpty()) {
            throw invalid(
                    parameter, "cannot hold " + algorithm.name() + ", which masks whole columns. Choose another.");
        }
        return mask;
    }

    private static MaskwrightException invalid(String parameter, String problem) {
        return new MaskwrightException("The parameter \"" + parameter + "\" " + problem);
    }
}
