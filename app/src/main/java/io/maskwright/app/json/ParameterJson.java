package io.maskwright.app.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.maskwright.core.masking.Parameter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A parameter's description of itself. Only a whole number has bounds, and its default is a number too. */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record ParameterJson(
        String name,
        String description,
        String type,
        String expects,
        @Nullable JsonNode defaultValue,
        @Nullable Integer min,
        @Nullable Integer max,
        List<String> choices) {
    static ParameterJson of(Parameter parameter) {
        boolean whole = parameter.type() == Parameter.Type.INTEGER;
        String usual = parameter.defaultText();
        return new ParameterJson(
                parameter.name(),
                parameter.description(),
                parameter.type().name().toLowerCase(Locale.ROOT),
                parameter.expects(),
                usual.isEmpty() ? null : whole ? IntNode.valueOf(Integer.parseInt(usual)) : TextNode.valueOf(usual),
                whole ? parameter.min() : null,
                whole ? parameter.max() : null,
                parameter.choices());
    }
}
