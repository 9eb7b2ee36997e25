package io.maskwright.core.job;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Carries the difference between two jobs, as {@link JobWriter} spells them, into the file that a user wrote. */
final class JsonMerge {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final String COLUMN = "field_name";
    private static final String DESCRIPTION = "description";
    private static final List<String> COLUMN_LISTS = List.of("masking_inventory", "kept");

    private JsonMerge() {}

    /** {@code written} is the user's spelling of {@code before}. A missing node stands for an absent field. */
    static JsonNode apply(JsonNode written, JsonNode before, JsonNode after) {
        if (before.equals(after)) {
            return written;
        }
        if (written.isObject()) {
            return object(written, before, after);
        }
        return written.isArray() && after.isArray() ? array(written, before, after) : after;
    }

    private static JsonNode object(JsonNode written, JsonNode before, JsonNode after) {
        Set<String> names = new LinkedHashSet<>();
        written.fieldNames().forEachRemaining(names::add);
        after.fieldNames().forEachRemaining(names::add);
        ObjectNode merged = NODES.objectNode();
        for (String name : names) {
            JsonNode value = apply(written.path(name), before.path(name), after.path(name));
            if (!value.isMissingNode()) {
                merged.set(name, value.deepCopy());
            }
        }
        carryDescriptions(written, merged);
        return merged.isEmpty() ? MissingNode.getInstance() : merged;
    }

    /** The reader and the writer keep the order of a list, so one index finds an element in both spellings. */
    private static JsonNode array(JsonNode written, JsonNode before, JsonNode after) {
        Map<Object, Deque<Integer>> places = new HashMap<>();
        for (int i = 0; i < before.size(); i++) {
            places.computeIfAbsent(identity(before.get(i)), unused -> new ArrayDeque<>())
                    .add(i);
        }
        ArrayNode merged = NODES.arrayNode();
        for (JsonNode element : after) {
            Integer place =
                    places.getOrDefault(identity(element), new ArrayDeque<>()).poll();
            merged.add(place == null ? element : apply(written.get(place), before.get(place), element));
        }
        return merged;
    }

    private static Object identity(JsonNode element) {
        if (element.has("source")) {
            return List.of(element.at("/source/schema_name"), element.at("/source/table_name"));
        }
        return element.has(COLUMN) ? element.get(COLUMN) : element;
    }

    /** A column that moves between the masked and the kept takes its author's note along. */
    private static void carryDescriptions(JsonNode written, JsonNode merged) {
        Map<JsonNode, JsonNode> notes = new HashMap<>();
        for (String list : COLUMN_LISTS) {
            for (JsonNode column : written.path(list)) {
                if (column.has(DESCRIPTION)) {
                    notes.put(column.path(COLUMN), column.get(DESCRIPTION));
                }
            }
        }
        for (String list : COLUMN_LISTS) {
            for (JsonNode column : merged.path(list)) {
                if (column instanceof ObjectNode line && notes.containsKey(line.path(COLUMN))) {
                    line.putIfAbsent(DESCRIPTION, notes.get(line.path(COLUMN)));
                }
            }
        }
    }
}
