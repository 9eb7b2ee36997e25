package io.maskwright.core.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.maskwright.core.problem.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Holds the published schema, the reference and the reader together. */
class JobSchemaTest {
    private static final Path DOCS = Path.of("../docs");

    private final ObjectMapper json = new ObjectMapper();
    private final JsonNode schema =
            json.readTree(DOCS.resolve("job.schema.json").toFile());
    private final JsonNode job = json.readTree(JobFileTest.FULL_JOB.toFile());
    private final String reference = Files.readString(DOCS.resolve("job-file.md"));

    JobSchemaTest() throws IOException {}

    @Test
    void everyObjectHasTheSameFieldsInAllThree() {
        compare(schema, job);
    }

    @Test
    void theReferencesExampleIsAJob() {
        String example = reference.split("```(json)?")[1];

        assertThat(JobFile.parse(example, DOCS, "example").dataInfo()).hasSize(1);
    }

    private void compare(JsonNode declared, JsonNode example) {
        JsonNode type =
                declared.has("$ref") ? schema.at(declared.get("$ref").asText().substring(1)) : declared;
        if (type.path("items").has("oneOf")) {
            JsonNode kinds = type.get("items").get("oneOf");
            IntStream.range(0, kinds.size()).forEach(at -> compare(kinds.get(at), example.path(at)));
        } else if (type.has("items")) {
            compare(type.get("items"), example.path(0));
        }
        if (!type.has("properties")) {
            return;
        }
        assertThat(example.isObject())
                .as("the full job has %s", type.get("description"))
                .isTrue();
        ObjectNode object = (ObjectNode) example;
        assertThat(type.get("properties").fieldNames()).toIterable().hasSameElementsAs(fieldsTheReaderKnows(object));
        for (JsonNode required : type.path("required")) {
            JsonNode value = object.remove(required.asText());
            assertThat(refusal()).contains(required.asText());
            object.set(required.asText(), value);
        }
        for (Map.Entry<String, JsonNode> field : type.get("properties").properties()) {
            assertThat(reference).contains(field.getKey());
            compare(field.getValue(), object.path(field.getKey()));
        }
    }

    /** The reader lists them for a field that is near none. */
    private List<String> fieldsTheReaderKnows(ObjectNode object) {
        object.put("zzzzzzzz", 1);
        String message = refusal();
        object.remove("zzzzzzzz");
        return List.of(message.replaceAll(".*Use one of: |\\.$", "").split(", "));
    }

    private String refusal() {
        return catchThrowableOfType(Refusal.class, () -> JobFile.parse(job.toString(), DOCS, "job"))
                .getMessage();
    }
}
