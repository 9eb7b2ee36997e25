package io.maskwright.core.testing;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes a job file that copies everything, with the masks and settings that a test adds. */
public final class TestJob {
    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .build();

    private final ObjectNode root = JSON.createObjectNode();
    private final Path file;

    public TestJob(Path file, String source, String target) {
        this.file = file;
        root.withObject("/connector/source").put("jdbc_url", source);
        root.withObject("/connector/target").put("jdbc_url", target);
        set("unlisted_tables: 'copy', unlisted_columns: 'copy', data_info: []");
    }

    /** Rules written as {@code table.column=Algorithm}. */
    public TestJob mask(String... rules) {
        for (String rule : rules) {
            String[] parts = rule.split("[.=]");
            entry("source: {table_name: '%s'}, masking_inventory: [{field_name: '%s', algorithm_name: '%s'}]"
                    .formatted((Object[]) parts));
        }
        return this;
    }

    /** Adds an entry to data_info, from the fields of a JSON object in which quotes may be single or left out. */
    public TestJob entry(String fields) {
        return entry(parse(fields));
    }

    public TestJob entry(JsonNode entry) {
        root.withArray("data_info").add(entry);
        return this;
    }

    public TestJob set(String fields) {
        root.setAll(parse(fields));
        return this;
    }

    public TestJob login(String side, String fields) {
        root.withObject("/connector/" + side).setAll(parse(fields));
        return this;
    }

    public Path file() {
        try {
            return Files.writeString(file, root.toString());
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private static ObjectNode parse(String fields) {
        try {
            return (ObjectNode) JSON.readTree("{" + fields + "}");
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
