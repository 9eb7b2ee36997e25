package io.maskwright.core.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.maskwright.core.problem.Refusal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Builds one object of a job file, leaving out whatever is absent, empty or the default. */
final class JsonObject {
    private static final Pattern PLAIN_INTEGER = Pattern.compile("0|-?[1-9][0-9]{0,14}");

    private final ObjectNode node = JsonNodeFactory.instance.objectNode();

    JsonObject text(String name, @Nullable String value) {
        return value == null ? this : set(name, node.textNode(value));
    }

    JsonObject text(String name, String value, String fallback) {
        return value.equals(fallback) ? this : text(name, value);
    }

    JsonObject number(String name, @Nullable Number value) {
        return value == null ? this : set(name, node.numberNode(value.longValue()));
    }

    JsonObject share(String name, @Nullable Double value) {
        return value == null ? this : set(name, node.numberNode(value));
    }

    JsonObject flag(String name, boolean value, boolean fallback) {
        return value == fallback ? this : set(name, node.booleanNode(value));
    }

    <E extends Enum<E>> JsonObject choice(String name, E value, E fallback) {
        return text(name, Fields.spelling(value), Fields.spelling(fallback));
    }

    <T> JsonObject object(String name, @Nullable T value, Function<T, JsonObject> writer) {
        return value == null ? this : set(name, writer.apply(value).node);
    }

    <T> JsonObject objects(String name, List<T> values, Function<T, JsonObject> writer) {
        ArrayNode array = node.arrayNode();
        values.forEach(value -> array.add(writer.apply(value).node));
        return set(name, array);
    }

    JsonObject texts(String name, List<String> values) {
        ArrayNode array = node.arrayNode();
        values.forEach(array::add);
        return set(name, array);
    }

    /** Sorted, so that the same job always gives the same text. */
    JsonObject settings(String name, Map<String, String> values) {
        ObjectNode object = node.objectNode();
        new TreeMap<>(values).forEach((key, value) -> object.set(key, typed(value)));
        return set(name, object);
    }

    JsonNode tree() {
        return node;
    }

    String print() {
        return JsonLayout.print(node) + "\n";
    }

    private JsonNode typed(String value) {
        if (value.equals("true") || value.equals("false")) {
            return node.booleanNode(Boolean.parseBoolean(value));
        }
        if (value.startsWith("{\"")) {
            return objectOrText(value);
        }
        return PLAIN_INTEGER.matcher(value).matches() ? node.numberNode(Long.parseLong(value)) : node.textNode(value);
    }

    /** Paths and cases are written as the object that they are, if that reads back as the same text. */
    private JsonNode objectOrText(String value) {
        try {
            JsonNode object = JsonTree.parse(value.getBytes(UTF_8), new Problems());
            return JsonLayout.oneLine(object).equals(value) ? object : node.textNode(value);
        } catch (Refusal notJson) {
            return node.textNode(value);
        }
    }

    private JsonObject set(String name, JsonNode value) {
        if (value.isValueNode() || !value.isEmpty()) {
            node.set(name, value);
        }
        return this;
    }
}
