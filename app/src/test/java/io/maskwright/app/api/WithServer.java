package io.maskwright.app.api;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.maskwright.core.library.Library;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.SqliteDatabaseUnderTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a server with a data folder and a mount, and a script's steps to a job. */
abstract class WithServer {
    static final int PEOPLE = 300;
    static final String PASSWORD = "Quagga-7-unseen";

    /** Makes a job take minutes, so that a test always finds it running. */
    static final String SLOW = "source_configs: {max_rows_per_second: 1}, masking_job_config: {stream_row_limit: 2}";

    static final String MASKS = """
            unlisted_columns: 'copy', data_info: [{source: {table_name: 'person'}, masking_inventory: [
                {field_name: 'first_name', algorithm_name: 'FirstNameLookup'}]}]""";

    private static final ObjectMapper RELAXED = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .build();

    @TempDir
    Path folder;

    Path data;
    Path mount;
    Path workspace;
    RunningServer running;
    ApiClient api;
    DatabaseUnderTest source;

    @BeforeEach
    void start() throws IOException {
        data = Files.createDirectory(folder.resolve("data"));
        mount = Files.createDirectory(
                folder.resolve("mount"),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        workspace = folder.resolve("workspace");
        source = database().load("""
                CREATE TABLE person (id INTEGER PRIMARY KEY, first_name TEXT, email TEXT);
                WITH RECURSIVE ids (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM ids WHERE id < %d)
                INSERT INTO person SELECT id, 'Realname' || id, 'real' || id || '@mail.test' FROM ids""".formatted(PEOPLE));
        serve(RunningServer.local(Map.of("staging_area", mount), List.of(data)));
    }

    @AfterEach
    void stop() {
        running.close();
    }

    /** In place of any server that is running, on the same workspace. */
    void serve(ServerSettings settings) {
        if (running != null) {
            running.close();
        }
        running = new RunningServer(workspace, settings);
        api = running.client();
    }

    Library library() {
        return running.maskwright().library();
    }

    SqliteDatabaseUnderTest database() {
        return new SqliteDatabaseUnderTest(data);
    }

    /** An object from its fields, in which quotes may be single or left out. */
    static ObjectNode body(String fields, Object... values) {
        try {
            return (ObjectNode) RELAXED.readTree("{" + fields.formatted(values) + "}");
        } catch (JsonProcessingException wrong) {
            throw new IllegalArgumentException(wrong);
        }
    }

    long create(String resource, String fields, Object... values) {
        return api.post("/api/v3.0.0/" + resource, body(fields, values))
                .expect(201)
                .get("id")
                .asLong();
    }

    String refused(String resource, String fields, Object... values) {
        return api.post("/api/" + resource, body(fields, values)).error(400);
    }

    long connector(DatabaseUnderTest target) {
        return create(
                "connector-info", "source: {jdbc_url: '%s'}, target: {jdbc_url: '%s'}", source.url(), target.url());
    }

    long dataSet(long connector) {
        return create("data-sets", "connector_id: %d, " + MASKS, connector);
    }

    long job(DatabaseUnderTest target, String... fields) {
        return create(
                "jobs",
                "name: '%s', data_set_id: %d%s",
                UUID.randomUUID(),
                dataSet(connector(target)),
                Stream.of(fields).map(field -> ", " + field).collect(joining()));
    }

    /** Gets a resource, changes these fields and puts it back. */
    ApiClient.Reply change(String path, String fields, Object... values) {
        return api.put(path, ((ObjectNode) api.get(path).expect(200)).setAll(body(fields, values)));
    }

    long start(long job) {
        return create("executions", "job_id: %d", job);
    }

    JsonNode summary(long execution) {
        return api.get("/api/executions/" + execution + "/summary").expect(200);
    }

    /** Waits until an execution ends, and returns its summary. */
    JsonNode ends(long execution, String status) {
        JsonNode summary = finished("/api/executions/" + execution + "/summary");
        assertThat(summary.get("status").asText())
                .as(summary.path("error").asText())
                .isEqualTo(status);
        return summary;
    }

    String failure(long job) {
        return ends(start(job), "FAILED").get("error").asText();
    }

    JsonNode finished(String path) {
        return until(path, reply -> !reply.get("status").asText().matches("RUNNING|CANCEL_INITIATED"));
    }

    long reading(long execution) {
        until(
                "/api/executions/" + execution + "/summary",
                summary -> summary.at("/tasks/0/processed_rows").asLong() > 0);
        return execution;
    }

    static void assertMasked(DatabaseUnderTest target) {
        assertThat(target.value("SELECT count(*) FROM person WHERE first_name NOT LIKE 'Realname%'"))
                .isEqualTo("" + PEOPLE);
    }

    private JsonNode until(String path, Predicate<JsonNode> test) {
        return await().atMost(Duration.ofMinutes(2))
                .pollInSameThread()
                .pollInterval(Duration.ofMillis(30))
                .until(() -> api.get(path).expect(200), test);
    }
}
