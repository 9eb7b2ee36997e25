package io.maskwright.app.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.maskwright.app.api.keys.Scope;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobDocument;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.job.MaskingLimits;
import io.maskwright.core.job.TableEntry;
import io.maskwright.core.library.Engine;
import io.maskwright.core.masking.Algorithm;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.Workbench;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ResourcesTest extends WithServer {
    private static final String ENGINE =
            "name: 'second', type: 'MASKING', protocol: 'http', hostname: 'engine.invalid', username: 'kim'";
    private static final String SHARE =
            "mountName: 'far', hostAddress: 'files.invalid', mountPath: '/export/a b', mountType: 'NFS4', options: 'rw'";
    private static final String ORACLE = "{jdbc_url: 'jdbc:oracle:thin:@db.invalid:1521/CRM', user: 'kim'%s}";
    private static final String SQL_SERVER =
            "{jdbc_url: 'jdbc:sqlserver://db.invalid;database=Crm;instanceName=ONE;', user: 'sa'%s}";
    private static final String WITH_PASSWORD = ", password: '" + PASSWORD + "'";

    @Test
    void aScriptsSetUpIsEchoedAndShowsInTheLibrary() {
        long engine = create("engines", ENGINE + WITH_PASSWORD);
        long share = create("mount-filesystems", SHARE);
        long connector =
                create("connector-info", "source: " + ORACLE + ", target: " + SQL_SERVER, WITH_PASSWORD, WITH_PASSWORD);
        String dataSet =
                "connector_id: 1, mount_filesystem_id: 1, data_info: [{source: {schema_name: 'A', table_name: 'T', unload_split: 4},"
                        + " target: {stream_size: 65536}, masking_inventory: [{field_name: 'BORN', domain_name: 'DOB',"
                        + " algorithm_name: 'DateShiftVariable', date_format: 'yyyy-MM-dd HH:mm:ss.SSS'}]}]";
        String job =
                "name: 'nightly', masking_engine_ids: [1], data_set_id: 1, app_name_prefix: 'app', retain_execution_data: 'ON_ERROR',"
                        + " target_configs: {max_concurrent_target_connection: 30, parallelism_degree: 15},"
                        + " masking_job_config: {max_memory: 512, min_memory: 0, stream_row_limit: 10000}";
        assertThat(List.of(engine, share, connector, create("data-sets", dataSet), create("jobs", job)))
                .containsOnly(1L);

        assertEchoes("engines", ENGINE + ", ssl: false, ssl_hostname_check: true");
        assertEchoes("mount-filesystems", SHARE + ", mounted: false");
        assertEchoes("connector-info", ("source: " + ORACLE + ", target: " + SQL_SERVER).formatted("", ""));
        assertEchoes("data-sets", dataSet);
        assertEchoes("jobs", job);
        Job saved = library().jobs().list().get(0).job();
        assertThat(saved.maskingLimits()).isEqualTo(new MaskingLimits(512, 10_000));
        assertThat(saved.targetConfigs().parallelismDegree()).isEqualTo(15);
        assertThat(library().connectors().matching(saved.connector().target())).isPresent();
        assertThat(library()
                        .safe()
                        .passwords()
                        .resolve(saved.connector().source())
                        .password())
                .isEqualTo(PASSWORD);
        assertThat(library().mounts().usages(library().mounts().list().get(0))).hasSize(1);
        assertThat(library().engines().runs(library().engines().list().get(1), saved))
                .isTrue();
        assertThat(Workbench.filesIn(workspace, file -> true)).doesNotContain(PASSWORD);

        for (String used : List.of("engines", "mount-filesystems", "connector-info", "data-sets")) {
            assertThat(api.delete("/api/" + used + "/1").error(409)).contains("is used by");
        }
        for (String resource : List.of("jobs", "data-sets", "connector-info", "mount-filesystems", "engines")) {
            api.delete("/api/" + resource + "/1").expect(200);
            api.get("/api/" + resource + "/1").expect(404);
        }
        assertThat(library().connectors().list()).isEmpty();
        assertThat(library().safe().secrets().list()).isEmpty();
        assertThat(create("engines", ENGINE)).isEqualTo(2);
    }

    @Test
    void leaveToReplaceDoesNotFollowADataSetToAnotherTarget() {
        long job = job(database(), "replace_target: true");
        change("/api/data-sets/1", "unlisted_tables: 'copy'").expect(200);
        assertThat(saved(job).replaceTarget()).isTrue();

        change("/api/data-sets/1", "connector_id: %d", connector(database())).expect(200);
        assertThat(saved(job).replaceTarget()).isFalse();
        change("/api/data-sets/1", "unlisted_tables: 'skip'").expect(200);
        assertThat(saved(job).replaceTarget()).isFalse();

        change("/api/jobs/1", "replace_target: true").expect(200);
        assertThat(saved(job).replaceTarget()).isTrue();
    }

    @Test
    void changesReachTheirOwnJobsAndNoOthers() {
        DatabaseUnderTest shared = database();
        DatabaseUnderTest other = database();
        long moved = job(shared, "replace_target: true");
        long twin = job(shared);

        change("/api/connector-info/1", "target: {jdbc_url: '%s'}", other.url()).expect(200);
        change("/api/data-sets/1", "unlisted_tables: 'copy'").expect(200);
        change("/api/jobs/1", "name: 'renamed', verify: true").expect(200);

        assertThat(saved(moved))
                .extracting(
                        Job::name,
                        job -> job.connector().target().jdbcUrl(),
                        Job::unlistedTables,
                        Job::verify,
                        Job::replaceTarget)
                .containsExactly("renamed", other.url(), Job.UnlistedTables.COPY, true, false);
        assertThat(saved(twin).connector().target().jdbcUrl()).isEqualTo(shared.url());
        assertThat(library().connectors().list()).hasSize(4);
    }

    @Test
    void anIdFollowsARenamingInTheWindowAndEndsWithADeletion() {
        long engine = create("engines", ENGINE);
        Engine saved = library().engines().list().get(1);
        Engine renamed = library().engines().save(saved.name(), new Engine("renamed", saved.kind(), saved.values()));
        assertThat(api.get("/api/engines/" + engine).expect(200).get("name").asText())
                .isEqualTo("renamed");

        library().engines().delete(renamed);
        library().engines().save(null, renamed);

        api.get("/api/engines/" + engine).expect(404);
        assertThat(api.get("/api/engines").expect(200).at("/items/0/id").asLong())
                .isEqualTo(2);
        assertThat(api.delete("/api/engines/2").error(403)).contains("in the window");
    }

    @Test
    void aScriptDoesNotOverwriteAReview() {
        long job = job(database());
        JobDocument document = JobDocument.open(library().jobs().files().get(0));
        TableEntry old = document.job().dataInfo().get(0);
        List<TableEntry.ColumnRule> more = List.of(
                old.maskingInventory().get(0), new TableEntry.ColumnRule("email", null, "Email", null, Map.of()));
        document.save(document.job()
                .withRequireApproval(true)
                .withDataInfo(List.of(new TableEntry(old.source(), old.target(), old.rows(), more, List.of()))));

        api.put("/api/jobs/" + job, body("name: 'again', data_set_id: 1")).expect(200);
        change("/api/data-sets/1", "table_order: 'listed'").expect(200);
        assertThat(change("/api/data-sets/1", "data_info: []").error(409)).contains("edited the data_info");

        assertThat(saved(job).dataInfo().get(0).maskingInventory()).hasSize(2);
        assertThat(saved(job).requireApproval()).isTrue();
        assertThat(api.get("/api/data-sets/1").expect(200).get("data_info")).hasSize(1);
    }

    @Test
    void aDataSetComesFromAnUploadWhateverItsFileIsCalled() {
        String file = "\ufeff" + body("connector_id: %d, " + MASKS, connector(database()));
        String part = "--cut\r\nContent-Disposition: form-data; name=\"any\"; filename=\"../../escaped.json\"\r\n\r\n"
                + file + "\r\n";
        String[] multipart = {"Content-Type", "multipart/form-data; boundary=cut"};
        JsonNode upload =
                api.post("/api/file-upload", part + "--cut--\r\n", multipart).expect(201);

        assertThat(api.post("/api/data-sets/file-upload", upload).expect(201).get("data_info"))
                .hasSize(1);
        api.put(
                        "/api/data-sets/file-upload/1?file_upload_ref="
                                + upload.get("file_upload_ref").asText(),
                        "")
                .expect(200);

        assertThat(Workbench.filesIn(folder, path -> path.endsWith("escaped.json")))
                .isEmpty();
        assertThat(api.post("/api/file-upload", part + part + "--cut--\r\n", multipart)
                        .error(400))
                .contains("exactly one file");
        assertThat(api.post("/api/file-upload", part, multipart).error(400)).contains("malformed");
        assertThat(refused("data-sets/file-upload", "file_upload_ref: '../../api-keys'"))
                .contains("no such upload");
    }

    @Test
    void listsArePagedWithoutSkipping() {
        IntStream.rangeClosed(1, 5).forEach(number -> create("policies", "name: 'p%d'", number));
        JsonNode first = api.get("/api/policies?limit=2&sort=-id").expect(200);
        assertThat(first.get("items").findValuesAsText("id")).containsExactly("5", "4");
        api.delete("/api/policies/5").expect(200);

        JsonNode second = api.get("/api/policies?limit=2&sort=-id&cursor="
                        + first.at("/response_metadata/next_cursor").asText())
                .expect(200);

        assertThat(second.get("items").findValuesAsText("id")).containsExactly("3", "2");
        assertThat(second.get("response_metadata")).isEqualTo(body("prev_cursor: '4', next_cursor: '1', total: 4"));
        assertThat(api.get("/api/policies?limit=1001").error(400)).contains("1 to 1000");
    }

    @Test
    void aWrongRequestNamesItsFieldAndLeavesNothing() {
        long connector = connector(database());
        assertThat(refused(
                        "data-sets",
                        "connector_id: %d, " + MASKS.replace("FirstNameLookup", "SecureShuffle"),
                        connector))
                .contains("data_info[0].masking_inventory[0]", "SecureShuffle");
        assertThat(refused("data-sets", "connector_id: %d, data_infos: []", connector))
                .contains("data_infos", "\"data_info\"");
        assertThat(refused("data-sets", "connector_id: 9")).contains("no connector 9");
        assertThat(refused("jobs", "name: 'j'")).contains("data_set_id: is required");
        assertThat(refused("jobs", "name: 'j', data_set_id: 1, masking_engine_ids: [4]"))
                .contains("no engine 4");
        assertThat(refused("jobs", "name: 'j', data_set_id: 1, masking_job_config: {max_memory: '1g'}"))
                .contains("max_memory");
        assertThat(refused("engines", "name: 'e', hostname: 'a/b', username: '1'"))
                .startsWith("hostname: ");
        assertThat(refused("executions", "job_id: 3")).contains("no job 3");
        assertThat(api.post("/api/connector-info", "{\"password\": \"" + PASSWORD + "\" oops")
                        .error(400))
                .contains("line 1")
                .doesNotContain(PASSWORD);
        assertThat(api.get("/api/data-sets").expect(200).get("items")).isEmpty();
    }

    /** Each value of a valid body in turn becomes one of another type, and closing the server checks that none was a fault of its own. */
    @Test
    void noValueOfTheWrongTypeIsAFaultOfTheServer() {
        long dataSet = dataSet(connector(database()));
        Map<String, ObjectNode> valid = Map.of(
                "engines", body(ENGINE + ", ssl_hostname_check: true, ca_file: null"),
                "mount-filesystems", body(SHARE),
                "connector-info",
                        body(
                                "source: {jdbc_url: 'jdbc:postgresql://db.invalid/a', user: 'u', connection_properties: {ssl: true}}"),
                "data-sets",
                        body(
                                "connector_id: 1, restartability: {data_source: {jdbc_url: 'store.db'}}, discovery: {}, mount: {path: '.'}, "
                                        + MASKS),
                "jobs",
                        body(
                                "name: 'j', data_set_id: %d, masking_engine_ids: [], masking_job_config: {max_memory: 1}",
                                dataSet),
                "policies",
                        body(
                                "name: 'p', domains: [{domain_name: 'EMAIL', algorithm_name: 'Lookup', parameters: {file: ''}}]"),
                "api-keys", body("name: 'k', scopes: ['jobs']"));
        JsonNode odd =
                body("values: [null, '', 'a\\u0000', -1, 1e40, [], [{}], {}]").get("values");
        Random random = new Random(8);
        new TreeMap<>(valid).forEach((resource, sample) -> {
            for (int round = 0; round < 25; round++) {
                ObjectNode mutated = sample.deepCopy();
                List<JsonNode> objects =
                        objectsIn(mutated).filter(object -> !object.isEmpty()).toList();
                ObjectNode victim = (ObjectNode) objects.get(random.nextInt(objects.size()));
                victim.set(
                        List.copyOf(victim.properties())
                                .get(random.nextInt(victim.size()))
                                .getKey(),
                        odd.get(random.nextInt(odd.size())));
                // A label may be of any type, so the reply is not held against the document.
                assertThat(api.status("POST", "/api/" + resource, mutated))
                        .as(mutated.toString())
                        .isIn(201, 400);
            }
        });
    }

    @Test
    void aKeyMakesOnlyKeysThatCanDoNoMore() {
        ApiClient jobs = running.clientWith(Scope.JOBS);
        JsonNode made = jobs.post("/api/v4.0.0/management/api-keys", body("name: 'nightly'"))
                .expect(201);
        ApiClient holder = new ApiClient(api.url(), made.get("token").asText());

        assertThat(holder.get("/api/api-keys").text()).contains("nightly").doesNotContain("token", "hash");
        holder.post("/api/api-keys", body("name: 'more', scopes: ['engine']")).expect(403);
        holder.delete("/api/api-keys/1").expect(403);
        jobs.delete("/api/api-keys/" + made.get("api_key_id")).expect(200);
        holder.get("/api/jobs").expect(401);
    }

    @Test
    void algorithmsAndDomainsDescribeThemselves() {
        assertThat(api.get("/api/algorithms")
                        .expect(200)
                        .get("items")
                        .valueStream()
                        .map(item -> item.get("name").asText()))
                .containsExactlyElementsOf(
                        Algorithms.all().stream().map(Algorithm::name).toList());
        assertThat(api.get("/api/algorithms/dlpx-core:Email%20SL")
                        .expect(200)
                        .get("name")
                        .asText())
                .isEqualTo("Email");
        assertThat(api.get("/api/algorithms/SecureShuffle").error(404)).contains("SecureShuffle");
        assertThat(api.get("/api/domains").expect(200).findValuesAsText("name")).contains("FIRST_NAME");
    }

    private static Stream<JsonNode> objectsIn(JsonNode node) {
        return Stream.concat(
                Stream.of(node).filter(JsonNode::isObject), node.valueStream().flatMap(ResourcesTest::objectsIn));
    }

    private void assertEchoes(String resource, String fields) {
        JsonNode reply = api.get("/api/" + resource + "/1").expect(200);
        body(fields)
                .forEachEntry(
                        (name, value) -> assertThat(reply.get(name)).as(name).isEqualTo(value));
        assertThat(api.get("/api/" + resource).expect(200).get("items")).containsExactly(reply);
        assertThat(api.put("/api/" + resource + "/1", reply).expect(200)).isEqualTo(reply);
    }

    private Job saved(long job) {
        return JobFile.read(
                Path.of(library().jobs().ids().find(job).orElseThrow().key()));
    }
}
