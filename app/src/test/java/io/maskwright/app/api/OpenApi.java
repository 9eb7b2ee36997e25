package io.maskwright.app.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** The OpenAPI document, and as much of JSON Schema as it uses. */
final class OpenApi {
    static final JsonNode DOCUMENT = read();

    private OpenApi() {}

    /** Fails unless the reply has a status and a body that the document gives for its route, if it has one. */
    static void requireDescribed(String method, String path, ApiClient.Reply reply) {
        String bare = path.replaceFirst("\\?.*", "").replaceFirst("^/api/v[\\d.]+", "/api");
        JsonNode operation = DOCUMENT.get("paths").properties().stream()
                .filter(route -> bare.matches(route.getKey().replaceAll("\\{\\w+}", "[^/]+")))
                .sorted(Comparator.comparing(route -> !route.getKey().equals(bare)))
                .map(route -> route.getValue().path(method.toLowerCase(Locale.ROOT)))
                .filter(JsonNode::isObject)
                .findFirst()
                .orElse(null);
        if (operation != null) {
            JsonNode described =
                    resolved(operation.get("responses").path(reply.status() < 400 ? "" + reply.status() : "default"));
            JsonNode content =
                    described.path("content").path(reply.header("Content-Type").replaceFirst(";.*", ""));
            assertThat(content.isObject())
                    .as("%s %s is described with status %d", method, path, reply.status())
                    .isTrue();
            if (reply.header("Content-Type").startsWith("application/json")) {
                assertThat(faults(content.get("schema"), reply.json(), ""))
                        .as("%s %s", method, path)
                        .isEmpty();
            }
        }
    }

    static List<String> faults(JsonNode given, JsonNode value, String at) {
        JsonNode schema = resolved(given);
        boolean typed = switch (schema.path("type").asText()) {
            case "object" -> value.isObject();
            case "array" -> value.isArray();
            case "string" -> value.isTextual();
            case "integer" -> value.isIntegralNumber();
            case "number" -> value.isNumber();
            case "boolean" -> value.isBoolean();
            default -> false;
        };
        if (!typed
                || schema.path("writeOnly").asBoolean()
                || (schema.has("enum") && schema.get("enum").valueStream().noneMatch(value::equals))) {
            return List.of(at + " does not fit " + schema);
        }
        List<String> faults = new ArrayList<>();
        schema.path("required")
                .valueStream()
                .filter(name -> !value.has(name.asText()))
                .forEach(name -> faults.add(at + " lacks " + name));
        value.forEachEntry((name, field) -> {
            if (schema.path("properties").has(name)) {
                faults.addAll(faults(schema.get("properties").get(name), field, at + "/" + name));
            } else if (schema.path("additionalProperties").isBoolean()) {
                faults.add(at + " has " + name);
            }
        });
        if (schema.has("items")) {
            value.forEach(element -> faults.addAll(faults(schema.get("items"), element, at + "[]")));
        }
        return faults;
    }

    static JsonNode resolved(JsonNode node) {
        return node.has("$ref") ? DOCUMENT.at(node.get("$ref").asText().substring(1)) : node;
    }

    private static JsonNode read() {
        try (InputStream document = ApiServer.class.getResourceAsStream("openapi.json")) {
            return new ObjectMapper().readTree(document);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
