package io.maskwright.core.job;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.maskwright.core.problem.Refusal;
import java.io.IOException;
import java.math.BigDecimal;

/**
 * Parses JSON into a tree without an {@code ObjectMapper}, whose start-up would be a good part of a small job. The
 * parser's own messages are never passed on, since they quote the text.
 */
final class JsonTree {
    static final int MAX_MEGABYTES = 64;
    static final int MAX_BYTES = MAX_MEGABYTES << 20;
    private static final int MAX_DEPTH = 64;

    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final JsonFactory PARSERS = JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
            .build();

    private final JsonParser parser;
    private final Problems problems;

    private JsonTree(JsonParser parser, Problems problems) {
        this.parser = parser;
        this.problems = problems;
    }

    /** Broken syntax refuses at once; a repeated key joins the other problems. */
    static JsonNode parse(byte[] json, Problems problems) {
        if (json.length > MAX_BYTES) {
            throw new Refusal(
                    Problems.CHECK,
                    problems.subject() + " is over " + MAX_MEGABYTES + " MB. Check that it is the right file.");
        }
        try (JsonParser parser = PARSERS.createParser(json)) {
            return new JsonTree(parser, problems).document();
        } catch (IOException e) {
            throw new Refusal(Problems.CHECK, problems.subject() + " is not text. Save it as JSON in UTF-8.");
        }
    }

    private JsonNode document() throws IOException {
        try {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new Refusal(
                        Problems.CHECK,
                        problems.subject() + " holds no JSON object. Write "
                                + (problems.ofJob()
                                        ? "{\"connector\": ..., \"data_info\": ...}."
                                        : problems.ofFile() ? "{\"version\": 1, ...}." : "{\"name\": value, ...}."));
            }
            JsonNode root = object("");
            if (parser.nextToken() != null) {
                throw invalid(parser.currentTokenLocation(), "More follows the closing brace. Remove it.");
            }
            return root;
        } catch (StreamConstraintsException e) {
            throw invalid(
                    parser.currentLocation(),
                    "A value is far too long, or nested over " + MAX_DEPTH + " deep. Check that it is the right file.");
        } catch (JsonProcessingException e) {
            throw invalid(
                    e.getLocation() == null ? parser.currentLocation() : e.getLocation(),
                    "Look there for a missing or extra comma, bracket or straight double quote, a comment,"
                            + " a backslash that is not doubled, or text that is not UTF-8.");
        }
    }

    private JsonNode value(String path) throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> object(path);
            case START_ARRAY -> array(path);
            case VALUE_STRING -> NODES.textNode(parser.getText());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number();
            case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(parser.getBooleanValue());
            default -> NODES.nullNode();
        };
    }

    private JsonNode number() throws IOException {
        try {
            BigDecimal number = parser.getDecimalValue();
            // Some programs write 365 as 365.0, which a parameter held as text would keep.
            boolean wholeWithPoint =
                    number.scale() > 0 && number.stripTrailingZeros().scale() <= 0;
            return NODES.numberNode(wholeWithPoint ? new BigDecimal(number.toBigInteger()) : number);
        } catch (NumberFormatException e) {
            throw invalid(parser.currentTokenLocation(), "The number is out of range. Write a smaller one.");
        }
    }

    private ObjectNode object(String path) throws IOException {
        ObjectNode object = NODES.objectNode();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String name = parser.currentName();
            String fieldPath = Problems.path(path, name);
            if (object.has(name)) {
                int line = parser.currentTokenLocation().getLineNr();
                problems.add(fieldPath, "is given again on line " + line + ". Keep only one.");
            }
            parser.nextToken();
            object.set(name, value(fieldPath));
        }
        return object;
    }

    private ArrayNode array(String path) throws IOException {
        ArrayNode array = NODES.arrayNode();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            array.add(value(Problems.path(path, array.size())));
        }
        return array;
    }

    private Refusal invalid(JsonLocation at, String fix) {
        return new Refusal(
                Problems.CHECK,
                problems.subject() + " is not valid JSON at line " + at.getLineNr() + ", column " + at.getColumnNr()
                        + ". " + fix);
    }
}
