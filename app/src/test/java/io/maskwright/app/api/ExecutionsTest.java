package io.maskwright.app.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.maskwright.app.Answer;
import io.maskwright.app.Main;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.library.Mount;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExecutionsTest extends WithServer {
    @Test
    void aJobRunsAndItsRecordOutlivesItsCleanUp() {
        DatabaseUnderTest target = database();
        create("jobs", "name: 'never run', data_set_id: %d", dataSet(connector(target)));
        long share = create(
                "mount-filesystems", "mountName: 'staging_area', hostAddress: 'files.invalid', mountPath: '/export'");
        long dataSet = create("data-sets", "connector_id: 1, mount_filesystem_id: %d, " + MASKS, share);
        long job =
                create("jobs", "name: 'crm', data_set_id: %d, retain_execution_data: 'ALWAYS', verify: true", dataSet);

        JsonNode started = api.post("/api/executions", body("job_id: %d", job)).expect(201);

        assertThat(started.get("status").asText()).isEqualTo("RUNNING");
        assertThat(started.get("tasks").findValuesAsText("name"))
                .containsExactly("Unload", "Masking", "Load", "Post Load");
        JsonNode summary = ends(1, "SUCCEEDED");
        assertMasked(target);
        assertThat(summary.get("job_id").asLong()).isEqualTo(job);
        assertThat(((ObjectNode) summary.at("/tasks/2")).<JsonNode>without(List.of("start_time", "end_time")))
                .isEqualTo(body(
                        "name: 'Load', status: 'SUCCEEDED', received_objects: 1, succeeded_objects: 1, failed_objects: 0, processing_objects: 0,"
                                + " processed_rows: 300, total_rows: 300"));
        assertThat(summary.at("/tasks/3/metadata").findValuesAsText("status")).containsOnly("SUCCESS");
        assertThat(api.get("/api/executions?job_id=1").expect(200).get("items")).isEmpty();
        assertThat(api.get("/api/executions?job_id=2").expect(200).get("items")).hasSize(1);
        assertThat(mount).isNotEmptyDirectory();
        api.put("/api/executions/1/restart", "").expect(409);
        api.post("/api/executions/1/cancel", "").expect(409);
        String report = api.get("/api/executions/1/report").text();

        api.delete("/api/executions/1").expect(200);
        api.delete("/api/jobs/" + job).expect(200);

        assertThat(mount).isEmptyDirectory();
        assertMasked(target);
        assertThat(api.get("/api/executions/1/verification")
                        .expect(200)
                        .get("status")
                        .asText())
                .isEqualTo("PASSED");
        assertThat(List.of(report, api.get("/api/executions/1/report").text()))
                .allMatch(page -> page.contains("API key 1 (test)") && page.contains("first_name"));
        assertThat(api.get("/api/executions/1/log").text()).contains("Succeeded with 300 rows");
        assertThat(running.maskwright().executions().request(1).job().name()).isEqualTo("crm");
    }

    @Test
    void aFreshVerificationSeesWhatHappenedToTheTarget() {
        DatabaseUnderTest target = database();
        ends(start(job(target)), "SUCCEEDED");
        String path = "/api/executions/1/verification";
        api.get(path).expect(404);

        JsonNode passed = api.post(path, "").expect(200);
        target.load("UPDATE person SET first_name = 'Realname7' WHERE id = 7");
        JsonNode failed = api.post(path, "").expect(200);

        assertThat(passed.get("status").asText()).isEqualTo("PASSED");
        assertThat(passed.get("by").asText()).isEqualTo("API key 1 (test)");
        assertThat(failed.get("status").asText()).isEqualTo("FAILED");
        assertThat(failed.toString()).contains("first_name").doesNotContain("Realname");
        assertThat(api.get(path).expect(200)).isEqualTo(failed);
        serve(RunningServer.local(Map.of(), List.of(mount)));
        assertThat(api.post(path, "").error(400)).contains("outside");
    }

    @Test
    void oneThatCannotBeQueuedDoesNotStayRunning() throws SQLException {
        long job = job(database());
        ends(start(job), "SUCCEEDED");
        try (Connection stored = DriverManager.getConnection("jdbc:sqlite:" + workspace.resolve("workspace.db"));
                Statement sql = stored.createStatement()) {
            sql.execute(
                    "CREATE TRIGGER no_room BEFORE UPDATE OF activity ON execution BEGIN SELECT RAISE(ABORT, 'full'); END");
        }

        assertThatThrownBy(() -> running.maskwright()
                        .run(library().jobs().files().get(0), RunOptions.DEFAULT)
                        .enqueue())
                .hasMessageContaining("cannot be read or written");

        assertThat(summary(2).get("status").asText()).isEqualTo("FAILED");
    }

    @Test
    void rowsAreReplacedAndMaskedInPlaceOnlyWhenAsked() {
        DatabaseUnderTest target = database()
                .load(
                        "CREATE TABLE person (id INTEGER PRIMARY KEY, first_name TEXT, email TEXT); INSERT INTO person VALUES (1, 'a', 'b')");
        long job = job(target);
        assertThat(failure(job)).contains("replace_target");
        api.get("/api/executions/1/verification").expect(404);
        api.post("/api/executions/1/verification", "").expect(409);
        assertThat(api.get("/api/executions/1/report").text()).contains("already holds rows");
        assertThat(api.delete("/api/executions/1")
                        .expect(200)
                        .get("restartable")
                        .asBoolean())
                .isFalse();
        assertThat(target.value("SELECT count(*) FROM person")).isEqualTo("1");

        serve(new ServerSettings(ServerSettings.LOOPBACK, 0, null, Map.of(), List.of(data), List.of(), true, 1));
        ends(start(job), "SUCCEEDED");
        assertMasked(target);

        long same = job(source);
        assertThat(failure(same)).contains("in_place");
        change("/api/jobs/" + same, "in_place: true").expect(200);
        ends(start(same), "SUCCEEDED");
        assertMasked(source);
    }

    @Test
    void executionsPastTheCapacityWaitAsRunningAndCanBeCancelled() {
        serve(new ServerSettings(ServerSettings.LOOPBACK, 0, null, Map.of(), List.of(data), List.of(), false, 1));
        DatabaseUnderTest slowTarget = database();
        DatabaseUnderTest target = database();
        long slow = reading(start(job(slowTarget, SLOW)));
        long job = job(target);
        long dropped = start(job);
        long droppedByCommand = start(job);
        long waiting = start(job);

        assertThat(running.maskwright().executions().get(waiting))
                .extracting(Execution::status, execution -> execution.progress().activity())
                .containsExactly(Status.RUNNING, "Waiting for its turn");
        assertThat(api.put("/api/executions/" + dropped + "/cancel", "")
                        .expect(200)
                        .get("status")
                        .asText())
                .isEqualTo("CANCELLED");
        Answer.of(workspace, "cancel", droppedByCommand).exits(0);
        assertThat(target.tables()).isEmpty();
        assertThat(api.delete("/api/executions/" + slow).error(409)).contains("Cancel it first");
        assertThat(api.delete("/api/jobs/1").error(409)).contains("is running");

        api.post("/api/executions/" + slow + "/cancel", "").expect(200);
        ends(slow, "CANCELLED");
        ends(waiting, "SUCCEEDED");
        assertMasked(target);

        assertThat(api.delete("/api/jobs/1").error(409)).contains("unfinished");
        change("/api/jobs/1", "source_configs: {}, masking_job_config: {}").expect(200);
        assertThat(api.put("/api/executions/" + slow + "/restart", "")
                        .expect(200)
                        .get("status")
                        .asText())
                .isEqualTo("RUNNING");
        ends(slow, "SUCCEEDED");
        assertMasked(slowTarget);
    }

    @Test
    void startingAgainSupersedesAnUnfinishedExecutionAndItsStagedFiles() {
        DatabaseUnderTest target = database();
        long job = job(target, SLOW, "mount: {path: '" + mount + "'}");
        long first = reading(start(job));
        api.post("/api/executions/" + first + "/cancel", "").expect(200);
        ends(first, "CANCELLED");
        change("/api/jobs/" + job, "source_configs: {}, masking_job_config: {}").expect(200);

        ends(start(job), "SUCCEEDED");

        assertMasked(target);
        assertThat(mount).isEmptyDirectory();
        assertThat(api.put("/api/executions/" + first + "/restart", "").error(409))
                .contains("has run since");
    }

    @Test
    void aShareThatIsNotMountedGivesTheCommandAndIsFoundLater() {
        DatabaseUnderTest target = database();
        long share = create(
                "mount-filesystems",
                "mountName: 'far', hostAddress: 'files.invalid', mountPath: '/export', options: 'rw'");
        long job = create(
                "jobs",
                "name: 'j', data_set_id: %d",
                create("data-sets", "connector_id: %d, mount_filesystem_id: %d, " + MASKS, connector(target), share));
        assertThat(failure(job))
                .contains("sudo mount -t nfs -o vers=4,rw files.invalid:/export /mnt/far", "--mount far=DIR");

        serve(RunningServer.local(Map.of("far", mount), List.of(data)));
        api.put("/api/executions/1/restart", "").expect(200);

        ends(1, "SUCCEEDED");
        assertMasked(target);
        assertThat(library().mounts().list()).containsExactly(new Mount("far", mount.toString()));
    }

    @Test
    void stoppingTheServerFailsItsExecutions() {
        long job = job(database(), SLOW);
        List<Long> executions = List.of(reading(start(job)), start(job));

        serve(RunningServer.local(Map.of(), List.of(data)));

        assertThat(executions)
                .allSatisfy(id ->
                        assertThat(ends(id, "FAILED").get("error").asText()).contains("The server was stopped"));
    }

    @Test
    void afterACrashExecutionsAreFailedAndRestartable() throws IOException {
        DatabaseUnderTest first = database();
        DatabaseUnderTest second = database();
        long slow = job(first, SLOW);
        long waiting = job(second);
        ProcessBuilder command = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "serve",
                "--port",
                "0",
                "--data",
                data.toString(),
                "--executions",
                "1");
        command.environment()
                .putAll(Map.of("MASKWRIGHT_HOME", workspace.toString(), "MASKWRIGHT_KEY", RunningServer.MASKING_KEY));
        Process server = command.redirectErrorStream(true).start();
        try {
            String url = server.inputReader().readLine().replaceFirst("Listening at (\\S+)\\. .*", "$1");
            api = new ApiClient(
                    url,
                    Answer.of(workspace, "api-key", "create", "script")
                            .exits(0)
                            .out()
                            .strip());
            reading(start(slow));
            start(waiting);
            assertThat(running.maskwright().executions().list())
                    .extracting(Execution::status)
                    .containsExactly(Status.RUNNING, Status.RUNNING);
        } finally {
            server.destroyForcibly().onExit().join();
        }

        api = running.client();
        change("/api/jobs/" + slow, "source_configs: {}, masking_job_config: {}")
                .expect(200);
        for (long execution : List.of(1, 2)) {
            assertThat(ends(execution, "FAILED").get("error").asText())
                    .contains("PUT /executions/" + execution + "/restart");
            api.put("/api/executions/" + execution + "/restart", "").expect(200);
            ends(execution, "SUCCEEDED");
        }
        assertMasked(first);
        assertMasked(second);
    }

    @Test
    void aSchedulerDiscoversMasksAndWaits() {
        DatabaseUnderTest target = database();
        long policy =
                create("policies", "name: 'Our rules', domains: [{domain_name: 'EMAIL', algorithm_name: 'Null'}]");
        api.put(
                        "/api/policies/" + policy,
                        body("name: 'Our rules', domains: [{domain_name: 'EMAIL', algorithm_name: 'Scramble'}]"))
                .expect(200);
        JsonNode found = finished("/api/discoveries/"
                + create(
                        "discoveries", "connector_id: %d, policy_id: %d, unreviewed: true", connector(target), policy));
        assertThat(found.at("/counts/proposed").asInt()).as(found.toString()).isEqualTo(2);
        long job = create("jobs", "name: 'nightly', data_set_id: %s, replace_target: true", found.get("data_set_id"));
        ends(start(job), "SUCCEEDED");
        assertMasked(target);
        assertThat(api.get("/api/data-sets/1").expect(200).findValuesAsText("algorithm_name"))
                .containsExactly("FirstName", "Scramble");

        source.load(
                "CREATE TABLE contact (id INTEGER PRIMARY KEY, email TEXT); INSERT INTO contact VALUES (1, 'real@mail.test')");
        assertThat(failure(job)).contains("contact");
        assertThat(finished("/api/discoveries/" + create("discoveries", "data_set_id: 1, unreviewed: true"))
                        .toString())
                .contains("\"data_set_id\":1");
        ends(start(job), "SUCCEEDED");
        assertThat(target.value("SELECT email FROM contact")).doesNotContain("real");

        assertThat(finished("/api/discoveries/" + create("discoveries", "connector_id: 1, domains: ['EMAILS']"))
                        .get("error")
                        .asText())
                .contains("EMAILS");
        api.delete("/api/discoveries/3").expect(200);
        assertThat(api.get("/api/discoveries").expect(200).get("items")).hasSize(2);
    }

    @Test
    void cleaningUpAnUnfinishedExecutionEmptiesWhatItWrote() {
        DatabaseUnderTest target = database();
        long execution = reading(start(job(target, SLOW)));
        api.post("/api/executions/" + execution + "/cancel", "").expect(200);
        ends(execution, "CANCELLED");

        api.delete("/api/executions/" + execution).expect(200);

        assertThat(target.counts().values()).containsExactly("0");
        api.delete("/api/jobs/1").expect(200);
    }

    /** bench/api does the same for a minute. */
    @Test
    void fiftyClientsAtOnceLoseNothing() throws Exception {
        int clients = 50;
        List<DatabaseUnderTest> targets =
                Stream.<DatabaseUnderTest>generate(this::database).limit(5).toList();
        List<Long> dataSets =
                targets.stream().map(target -> dataSet(connector(target))).toList();
        ExecutorService threads = Executors.newFixedThreadPool(clients);
        List<Callable<Long>> work = IntStream.range(0, clients)
                .<Callable<Long>>mapToObj(client -> () -> {
                    long job = create(
                            "jobs",
                            "name: 'job %d', data_set_id: %d, replace_target: true",
                            client,
                            dataSets.get(client % dataSets.size()));
                    long execution = client < 15 ? start(job) : 0;
                    JsonNode masked = api.post(
                                    "/v1/masking/batchMask",
                                    "[{\"id\": " + client + ", \"name\": \"Realname\"}]",
                                    "Field-Algorithm-Assignment",
                                    "{\"name\": \"FirstName\"}")
                            .expect(200);
                    assertThat(masked.at("/items/0/id").asInt()).isEqualTo(client);
                    assertThat(api.get("/api/jobs/" + job)
                                    .expect(200)
                                    .get("name")
                                    .asText())
                            .isEqualTo("job " + client);
                    return execution;
                })
                .toList();
        List<Long> executions = new ArrayList<>();
        try {
            for (Future<Long> done : threads.invokeAll(work)) {
                executions.add(done.get());
            }
        } finally {
            threads.shutdown();
        }

        assertThat(executions)
                .filteredOn(id -> id > 0)
                .doesNotHaveDuplicates()
                .hasSize(15)
                .allSatisfy(id -> ends(id, "SUCCEEDED"));
        assertThat(library().jobs().list()).hasSize(clients);
        targets.forEach(WithServer::assertMasked);
    }
}
