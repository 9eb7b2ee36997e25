package io.maskwright.core.job;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import io.maskwright.core.problem.NearMatch;
import io.maskwright.core.problem.UsageException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The fields of one object in a job file. A faulty field is noted and yields a stand-in, so that reading goes on. Any
 * field that nobody asks for is unknown. No message quotes a value, since a password may stand in the wrong field.
 */
public final class Fields {
    private static final String NOT_TEXT = "must be text. Put it in double quotes.";
    private static final String NOT_OBJECT = "must be an object. Write {\"name\": value, ...}.";

    private final JsonNode node;
    private final String path;
    private final Problems problems;
    private final Set<String> known = new LinkedHashSet<>();

    private Fields(JsonNode node, String path, Problems problems) {
        this.node = node;
        this.path = path;
        this.problems = problems;
    }

    static <T> T read(JsonNode node, String path, Problems problems, Function<Fields, T> reader) {
        if (!node.isObject()) {
            problems.add(path, NOT_OBJECT);
            // That its fields are missing too would only be noise.
            return reader.apply(new Fields(node, path, new Problems()));
        }
        Fields fields = new Fields(node, path, problems);
        T result = reader.apply(fields);
        fields.ignore("description");
        node.fieldNames().forEachRemaining(fields::requireKnown);
        return result;
    }

    public void problem(String name, String message) {
        problems.add(Problems.path(path, name), message);
    }

    public boolean has(String name) {
        known.add(name);
        return node.hasNonNull(name);
    }

    /** Accepts labels that change nothing. */
    public void ignore(String... names) {
        known.addAll(List.of(names));
    }

    /** A field whose content is free. */
    JsonNode label(String name) {
        known.add(name);
        return node.path(name);
    }

    /** Whichever of a field's two names is in use. */
    String either(String name, String synonym) {
        boolean named = has(name);
        if (has(synonym) && named) {
            problem(synonym, "means the same as \"" + name + "\". Keep only one.");
        }
        return named ? name : synonym;
    }

    /** Text that may be empty. */
    @Nullable
    public String anyText(String name) {
        JsonNode value = get(name, JsonNode::isTextual, NOT_TEXT);
        return value == null ? null : value.textValue();
    }

    @Nullable
    public String text(String name) {
        return text(name, UnaryOperator.identity());
    }

    /** The conversion rejects a value by throwing a {@link UsageException}. */
    @Nullable
    String text(String name, UnaryOperator<String> conversion) {
        return has(name) ? convert(node.get(name), Problems.path(path, name), conversion) : null;
    }

    public String requiredText(String name) {
        return requiredText(name, UnaryOperator.identity());
    }

    String requiredText(String name, UnaryOperator<String> conversion) {
        if (!has(name)) {
            problem(name, "is required. Add it.");
        }
        return Objects.requireNonNullElse(text(name, conversion), "");
    }

    public boolean flag(String name, boolean fallback) {
        JsonNode value = get(name, JsonNode::isBoolean, "must be true or false, without quotes.");
        return value == null ? fallback : value.booleanValue();
    }

    @Nullable
    public Long count(String name, long max) {
        JsonNode value = get(
                name,
                number -> number.canConvertToLong()
                        && number.canConvertToExactIntegral()
                        && number.longValue() >= 1
                        && number.longValue() <= max,
                "must be a whole number from 1 to " + max + ", without quotes.");
        return value == null ? null : value.longValue();
    }

    @Nullable
    public Integer smallCount(String name, int max) {
        Long count = count(name, max);
        return count == null ? null : count.intValue();
    }

    /** Zero if it is left out. */
    public int whole(String name, int min, int max) {
        JsonNode value = get(
                name,
                number -> number.canConvertToInt()
                        && number.canConvertToExactIntegral()
                        && number.intValue() >= min
                        && number.intValue() <= max,
                "must be a whole number from " + min + " to " + max + ", without quotes.");
        return value == null ? 0 : value.intValue();
    }

    @Nullable
    Double share(String name) {
        return number(name, share -> share >= 0 && share <= 1, "must be a number from 0 to 1, without quotes.");
    }

    @Nullable
    Double number(String name, Predicate<Double> valid, String otherwise) {
        JsonNode value = get(name, number -> number.isNumber() && valid.test(number.doubleValue()), otherwise);
        return value == null ? null : value.doubleValue();
    }

    public <E extends Enum<E>> E choice(String name, E fallback) {
        if (!has(name)) {
            return fallback;
        }
        E[] choices = fallback.getDeclaringClass().getEnumConstants();
        String typed = node.get(name).asText().toLowerCase(Locale.ROOT);
        List<String> names = Arrays.stream(choices).map(Fields::spelling).toList();
        if (names.contains(typed)) {
            return choices[names.indexOf(typed)];
        }
        problem(name, "must be one of " + String.join(", ", names) + "." + NearMatch.hint(typed, names));
        return fallback;
    }

    public static String spelling(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT);
    }

    /** An absent object reads as an empty one, which gives its defaults and names its required fields. */
    public <T> T object(String name, Function<Fields, T> reader) {
        JsonNode value = has(name) ? node.get(name) : JsonNodeFactory.instance.objectNode();
        return read(value, Problems.path(path, name), problems, reader);
    }

    public <T> @Nullable T optionalObject(String name, Function<Fields, T> reader) {
        return has(name) ? object(name, reader) : null;
    }

    public <T> List<T> objects(String name, Function<Fields, T> reader) {
        return list(name, (element, at) -> read(element, at, problems, reader));
    }

    public List<String> texts(String name) {
        return list(name, (element, at) -> Objects.toString(convert(element, at, UnaryOperator.identity()), ""));
    }

    /** An object whose names are free, with each value as text. */
    public Map<String, String> settings(String name) {
        JsonNode object = get(name, JsonNode::isObject, NOT_OBJECT);
        if (object == null) {
            return Map.of();
        }
        Map<String, String> settings = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> setting : object.properties()) {
            JsonNode value = setting.getValue();
            if (!value.isNull()) {
                settings.put(setting.getKey(), value.isTextual() ? value.textValue() : JsonLayout.oneLine(value));
            }
        }
        return Collections.unmodifiableMap(settings);
    }

    private <T> List<T> list(String name, BiFunction<JsonNode, String, T> reader) {
        JsonNode array = get(name, JsonNode::isArray, "must be a list. Put it in square brackets.");
        List<T> elements = new ArrayList<>();
        for (int i = 0; array != null && i < array.size(); i++) {
            elements.add(reader.apply(array.get(i), Problems.path(Problems.path(path, name), i)));
        }
        return List.copyOf(elements);
    }

    private @Nullable String convert(JsonNode value, String at, UnaryOperator<String> conversion) {
        if (!value.isTextual() || value.textValue().isEmpty()) {
            problems.add(at, value.isTextual() ? "is empty. Fill it in or leave it out." : NOT_TEXT);
            return null;
        }
        try {
            return conversion.apply(value.textValue());
        } catch (UsageException e) {
            problems.add(at, String.valueOf(e.getMessage()));
            return null;
        }
    }

    private @Nullable JsonNode get(String name, Predicate<JsonNode> valid, String otherwise) {
        if (!has(name)) {
            return null;
        }
        if (valid.test(node.get(name))) {
            return node.get(name);
        }
        problem(name, otherwise);
        return null;
    }

    private void requireKnown(String name) {
        if (!known.contains(name)) {
            String hint = NearMatch.hint(name, known);
            problem(
                    name,
                    "unknown field." + (hint.isEmpty() ? " Use one of: " + String.join(", ", known) + "." : hint));
        }
    }
}
