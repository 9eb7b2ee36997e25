package io.maskwright.app.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.maskwright.app.api.keys.Scope;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.library.SavedConnector;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.SqliteDatabaseUnderTest;
import io.maskwright.core.testing.Workbench;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Requests that would have the server use its own files and secrets. Every file and listener is the test's own. */
class ConfinementTest extends WithServer {
    private static final String SERVER = "{jdbc_url: 'jdbc:postgresql://%s.invalid/crm', user: 'kim'%s}";

    @Test
    void onlyListedFormsAndSettingsOfAUrlAreTaken() {
        Path outside = folder.resolve("outside.pem");
        List<String> taken = List.of(
                "jdbc:postgresql://db.invalid:5432,[::1]:5433/crm?sslmode=verify-full&sslrootcert="
                        + data.resolve("ca.pem"),
                "mysql://kim@db.invalid/crm",
                "jdbc:mariadb://db.invalid:3306/crm?sslMode=trust",
                "jdbc:sqlserver://db.invalid:1433;databaseName=My Crm;integratedSecurity=true;authenticationScheme=NTLM",
                "jdbc:oracle:thin:@db.invalid:1521:CRM",
                "jdbc:oracle:thin:@tcps://db.invalid/crm?currentSchema=HR",
                "jdbc:oracle:thin:@(DESCRIPTION=(ADDRESS=(PROTOCOL=TCP)(HOST=db.invalid)(PORT=1521))(CONNECT_DATA=(SERVICE_NAME=crm)))",
                "jdbc:csv:" + data.resolve("export") + "?separator=;",
                "relative.db");
        List<String> refused = List.of(
                "jdbc:postgresql://db.invalid/crm?socketFactory=a.B",
                "jdbc:postgresql://db.invalid/crm?sslmode=require&sslkey=" + outside,
                "jdbc:postgresql://db.invalid/crm?sslrootcert=" + outside,
                "jdbc:postgresql://db.invalid/crm?sslrootcert=" + data + "/%2E%2E/outside.pem",
                "jdbc:postgresql://db.invalid/crm?service=prod",
                "jdbc:postgresql://db.invalid/crm?isolated=false",
                "jdbc:postgresql://db.invalid/passfile%3Dx",
                "jdbc:postgresql://%2Frun%2Fdb/crm",
                "postgresql://db.invalid/crm?loggerFile=" + outside,
                "jdbc:mariadb://db.invalid/crm?credentialType=ENV",
                "jdbc:mysql://db.invalid/crm?allowLocalInfile=true",
                "jdbc:mariadb://address=(localSocket=" + outside + ")/crm",
                "jdbc:sqlserver://db.invalid;database=a; integratedSecurity = TRUE",
                "jdbc:sqlserver://db.invalid;database=a;authentication=ActiveDirectoryDefault",
                "jdbc:sqlserver://db.invalid;database={a;b};trustStore=" + outside,
                "jdbc:oracle:thin:@alias",
                "jdbc:oracle:oci:@db.invalid/crm",
                "jdbc:oracle:thin:@config-file://" + outside,
                "jdbc:oracle:thin:@db.invalid/crm?TNS_ADMIN=" + folder,
                "jdbc:oracle:thin:@db.invalid/crm?currentSchema=${HOME}",
                "jdbc:oracle:thin:@(DESCRIPTION=(ADDRESS=(PROTOCOL=beq)))",
                "jdbc:oracle:thin:@(DESCRIPTION=(SECURITY=(MY_WALLET_DIRECTORY=wallet)))",
                "jdbc:sqlite:" + data.resolve("a.db") + "?enable_load_extension=true",
                "jdbc:sqlite::resource:a.db",
                "jdbc:sqlite:file:" + data + "/%zz",
                "jdbc:h2:mem:a");
        assertThat(taken).allSatisfy(url -> login(url, "").expect(201));
        assertThat(refused)
                .allSatisfy(url -> assertThat(login(url, "").error(400)).contains("source"));
        assertThat(login("jdbc:postgresql://db.invalid/crm", ", connection_properties: {sslfactory: 'a.B'}")
                        .error(400))
                .contains("\"sslfactory\"");
        assertThat(refused("connector-info", "source: {jdbc_url: 'jdbc:oracle:thin:@db.invalid/crm'}"))
                .contains("needs a user and a password");
        assertThat(library().connectors().list())
                .filteredOn(saved -> saved.kind().matches("PostgreSQL|.*MariaDB.*"))
                .hasSize(3)
                .allMatch(saved -> saved.endpoint().connectsIsolated());
    }

    @Test
    void aLinkInPlaceOfATargetsLockMakesNoFile() throws IOException {
        Path outside = folder.resolve("outside");
        Files.createSymbolicLink(data.resolve("new.db-maskwright-lock"), outside);
        long connector =
                create("connector-info", "source: {jdbc_url: '%s'}, target: {jdbc_url: 'new.db'}", source.url());

        assertThat(failure(create("jobs", "name: 'j', data_set_id: %d", dataSet(connector))))
                .contains("new.db");
        assertThat(outside).doesNotExist();
    }

    @Test
    void aStoreKeepsItsPasswordOnlyWhileItIsTheSame() {
        String store = "restartability: {data_source: " + SERVER + "}";
        long dataSet =
                create("data-sets", "connector_id: %d, " + store, connector(database()), "store", ", password: 'p'");
        change("/api/data-sets/1", "unlisted_tables: 'copy'").expect(200);
        change("/api/data-sets/1", "unlisted_tables: 'wrong'").expect(400);
        create("jobs", "name: 'inherits', data_set_id: %d", dataSet);
        create("jobs", "name: 'own', data_set_id: %d, " + store, dataSet, "store", ", password: 'q'");
        change("/api/jobs/2", "verify: true").expect(200);
        assertThat(storePasswords()).containsExactly("p", "q");

        change("/api/data-sets/1", store, "elsewhere", "").expect(200);
        change("/api/jobs/2", store, "elsewhere", "").expect(200);

        assertThat(storePasswords()).containsExactly(null, null);
        assertThat(library().safe().secrets().list()).isEmpty();
    }

    @Test
    void anEnginesCertificateIsCheckedWhereItWillBeRead() throws IOException {
        Files.createSymbolicLink(data.resolve("link"), Files.createDirectories(data.resolve("a/b")));
        String engine = "name: 'e', hostname: 'e.invalid', username: '1', ca_file: '%s'";

        assertOutside(refused("engines", engine, data + "/link/../../ca.pem"));
        assertThat(api.post("/api/engines", body(engine, "ca.pem"))
                        .expect(201)
                        .get("ca_file")
                        .asText())
                .isEqualTo(data.resolve("ca.pem").toString());
    }

    @Test
    void aPasswordInAUrlIsStoredEncryptedAndNeverReturned() {
        for (String url : List.of(
                "postgresql://kim:%s@db.invalid/crm",
                "jdbc:mariadb://db.invalid/crm?user=kim&password=%s",
                "jdbc:oracle:thin:kim/%s@db.invalid/crm",
                "jdbc:sqlserver://db.invalid;database=a;user=kim;password=%s")) {
            ApiClient.Reply reply =
                    api.post("/api/connector-info", body("source: {jdbc_url: '%s'}", url.formatted(PASSWORD)));
            assertThat(reply.expect(201).toString()).contains("kim").doesNotContain(PASSWORD, "secret:");
        }
        assertThat(library().connectors().list())
                .hasSize(4)
                .allMatch(saved -> PASSWORD.equals(
                        library().safe().passwords().resolve(saved.endpoint()).password()));
        assertThat(refused(
                        "connector-info",
                        "source: {jdbc_url: 'jdbc:sqlserver://db.invalid;database=a;accessToken=%s'}",
                        PASSWORD))
                .doesNotContain(PASSWORD);
        create(
                "mount-filesystems",
                "mountName: 'm', hostAddress: 'files.invalid', mountPath: '/a', mountType: 'CIFS', options: 'rw,password=%s'",
                PASSWORD);
        long dataSet = create(
                "data-sets",
                "connector_id: 1, restartability: {data_source: " + SERVER + "}",
                "store",
                ", password: '" + PASSWORD + "'");
        assertThat(api.post(
                                "/api/mount-filesystems",
                                body(
                                        "mountName: 'n', hostAddress: 'files.invalid', mountPath: '/a', options: '%s'",
                                        "rw,username=kim%" + PASSWORD))
                        .expect(201)
                        .get("options")
                        .asText())
                .isEqualTo("rw,username=kim");
        assertThat(api.get("/api/data-sets/" + dataSet).text())
                .contains("store.invalid")
                .doesNotContain("password");
        assertThat(Workbench.filesIn(workspace, file -> true)).doesNotContain(PASSWORD);
        api.delete("/api/data-sets/" + dataSet).expect(200);
        assertThat(library().safe().secrets().list()).hasSize(4);
    }

    @Test
    void noPathLeavesTheFolders() throws IOException {
        Path outside = Files.createDirectory(folder.resolve("data-outside"));
        Path list = Files.writeString(outside.resolve("list.txt"), "alpha\nbeta\n");
        Files.createSymbolicLink(data.resolve("link"), outside);
        Files.createSymbolicLink(data.resolve("dangling.db"), outside.resolve("new.db"));
        Files.createSymbolicLink(Files.createDirectory(data.resolve("csv")).resolve("list.csv"), list);
        long connector = connector(database());
        String lookup = "algorithm_name: 'Lookup', parameters: {file: '%s'}";

        for (String path : List.of(
                outside + "/a.db",
                "../data-outside/a.db",
                data + "/link/a.db",
                "dangling.db",
                "jdbc:csv:" + outside,
                "jdbc:csv:" + data + "/csv",
                "jdbc:sqlite:file:" + data + "/%2E%2E/a.db",
                "jdbc:sqlite:file:" + data + "/absent/../../a.db",
                workspace + "/workspace.db")) {
            assertOutside(refused(
                    "connector-info", "source: {jdbc_url: '%s'}, target: {jdbc_url: '%s'}", source.url(), path));
            assertOutside(refused(
                    "data-sets", "connector_id: %d, restartability: {data_source: {jdbc_url: '%s'}}", connector, path));
        }
        assertOutside(refused("data-sets", "connector_id: %d, mount: {path: '%s'}", connector, outside));
        assertOutside(
                refused("mount-filesystems", "mountName: 'other', hostAddress: 'localhost', mountPath: '%s'", outside));
        assertOutside(refused("engines", "name: 'e', hostname: 'e.invalid', username: '1', ca_file: '%s'", list));
        assertOutside(
                refused("policies", "name: 'p', domains: [{domain_name: 'CITY', " + lookup + "}]", "link/list.txt"));
        String rule =
                "connector_id: %d, data_info: [{source: {table_name: 't'}, masking_inventory: [{field_name: 'c', %s}]}]";
        assertOutside(refused("data-sets", rule, connector, lookup.formatted(list)));
        assertThat(refused(
                        "data-sets",
                        rule,
                        connector,
                        "algorithm_name: 'Json', parameters: {paths: {'$.a': {" + lookup.formatted(list) + "}}}"))
                .contains("reads a file");
        String header = body("c: {" + lookup + "}", list).toString();
        assertOutside(
                api.post("/v1/masking/batchMaskByColumn", "{\"c\": [\"x\"]}", "Field-Algorithm-Assignment", header)
                        .error(400));
        running.clientWith(Scope.BATCH)
                .post("/v1/masking/batchMaskByColumn", "{\"c\": [\"x\"]}", "Field-Algorithm-Assignment", header)
                .expect(403);
        assertThat(refused("data-sets", "connector_id: %d, discovery: {policy: '%s'}", connector, list))
                .contains("policy_id");
        assertThat(refused("mount-filesystems", "mountName: 'm', hostAddress: 'files.invalid', mountPath: '/a/../b'"))
                .contains("mountPath");
        assertThat(outside.toFile().list()).containsExactly("list.txt");
    }

    @Test
    void theNameOfATableDoesNotLeadOutOfACsvFolder() throws IOException {
        Path outside = Files.createDirectory(folder.resolve("outside"));
        List<String> names = List.of(
                "target: {table_name: '../../outside/a'}}]",
                "target: {table_name: '" + outside + "/a'}}]",
                "target: {schema_name: '../../outside/', table_name: 'a'}}]",
                "target: {}}], restartability: {schema_name: '../../outside/'}");
        for (String name : names) {
            long connector = create(
                    "connector-info",
                    "source: {jdbc_url: '%s'}, target: {jdbc_url: 'export-%d/'}",
                    source.url(),
                    names.indexOf(name));
            long dataSet = create(
                    "data-sets",
                    "connector_id: %d, unlisted_columns: 'copy', data_info: [{source: {table_name: 'person'}, %s",
                    connector,
                    name);
            ends(start(create("jobs", "name: '../../outside/%d', data_set_id: %d", dataSet, dataSet)), "SUCCEEDED");
        }
        assertThat(outside).isEmptyDirectory();
    }

    @Test
    void theWorkspaceIsOutOfReachEvenInsideAFolder() {
        serve(RunningServer.local(Map.of(), List.of(folder)));
        assertOutside(refused("connector-info", "source: {jdbc_url: '%s'}", workspace.resolve("workspace.db")));
        create("connector-info", "source: {jdbc_url: '%s'}", folder.resolve("beside.db"));
    }

    @Test
    void aJobIsCheckedAgainWhenItRuns() {
        SqliteDatabaseUnderTest target = database();
        long job = job(target);
        serve(RunningServer.local(Map.of("staging_area", mount), List.of()));
        assertOutside(failure(job));
        assertThat(target.tables()).isEmpty();
    }

    @Test
    void sqlForSqliteReachesNoOtherFile() {
        long connector = connector(database());
        Path other = folder.resolve("other.db");
        for (String sql : List.of(
                "ATTACH '%s' AS o",
                "SELECT 1; /**/attach'%s'as o",
                "VACUUM INTO '%s'",
                "backup to %s",
                "PRAGMA temp_store_directory = '%s'")) {
            ObjectNode dataSet = body("connector_id: %d", connector);
            dataSet.putArray("after_sql").add(sql.formatted(other));
            assertThat(api.post("/api/data-sets", dataSet).error(400)).startsWith("after_sql");
        }
        assertThat(refused(
                        "data-sets",
                        "connector_id: %d, subset: [{table_name: 'person', where: 'load_extension(1)'}]",
                        connector))
                .startsWith("subset");
        create("data-sets", "connector_id: %d, after_sql: ['DELETE FROM attachment']", connector);
    }

    @Test
    void anEditedStoreNamesNoFolderOutsideTheMount() {
        DatabaseUnderTest target = database();
        long execution = reading(start(job(target, SLOW)));
        api.post("/api/executions/" + execution + "/cancel", "").expect(200);
        ends(execution, "CANCELLED");
        String store = target.value("SELECT name FROM sqlite_schema WHERE sql LIKE '%maskwright_target%'");
        target.load("UPDATE %s SET detail = replace(detail, '%s', '/../../escaped')"
                .formatted(store, running.maskwright().executions().token(execution)));
        change("/api/jobs/1", "source_configs: {}, mount: {path: '%s'}", mount).expect(200);

        api.put("/api/executions/" + execution + "/restart", "").expect(200);

        assertThat(ends(execution, "FAILED").get("error").asText()).contains("store is damaged");
        assertThat(folder.resolve("escaped")).doesNotExist();
    }

    @Test
    void noRequestNamesAVariableFileOrSecret() {
        long connector = connector(database());
        String from = ", password_from: 'env:MASKWRIGHT_KEY'";
        assertThat(List.of(
                        refused("connector-info", "source: " + SERVER, "db", from),
                        refused("engines", "name: 'e', hostname: 'e.invalid', username: '1'" + from),
                        refused(
                                "data-sets",
                                "connector_id: %d, restartability: {data_source: " + SERVER + "}",
                                connector,
                                "db",
                                from)))
                .allMatch(error -> error.startsWith("password_from: a request may not"));
        assertThat(refused("data-sets", "connector_id: %d, connector: {}", connector))
                .contains("connector_id");
        assertThat(refused("jobs", "name: 'j', data_set_id: 1, engines: []")).contains("masking_engine_ids");
    }

    @Test
    void aStoredPasswordDoesNotFollowARequestElsewhere() {
        create("connector-info", "source: " + SERVER + ", target: " + SERVER, "live", "", "test", "");
        SavedConnector live = library().connectors().list().get(0);
        library()
                .connectors()
                .save(
                        live.name(),
                        live.name(),
                        live.endpoint().withPasswordFrom("env:LIVE").withEnvironment("production"));
        create("engines", "name: 'e', hostname: 'e.invalid', username: '1', password: 'p'");

        api.put("/api/connector-info/1", body("source: " + SERVER + ", target: " + SERVER, "live", "", "test", ""))
                .expect(200);
        assertThat(change("/api/connector-info/1", "source: " + SERVER, "elsewhere", "")
                        .error(400))
                .startsWith("source.password");
        assertThat(change("/api/connector-info/1", "target: " + SERVER, "elsewhere", ", password: 'p'")
                        .error(400))
                .startsWith("source.password");
        assertThat(change("/api/engines/1", "hostname: 'elsewhere.invalid'").error(400))
                .startsWith("password");
        assertThat(change("/api/engines/1", "ssl_hostname_check: false").error(400))
                .startsWith("password");
        assertThat(library().connectors().list().get(0).endpoint())
                .extracting(Endpoint::passwordFrom, Endpoint::production)
                .containsExactly("env:LIVE", true);

        change("/api/connector-info/1", "source: " + SERVER, "elsewhere", ", password: ''")
                .expect(200);
        assertThat(library().connectors().list())
                .allMatch(saved -> saved.endpoint().passwordFrom() == null);
    }

    @Test
    void aJobFromTheWindowRunsAndCannotBeAltered() {
        DatabaseUnderTest target = database();
        Job theirs = JobFile.parse(
                body(
                                "name: 'theirs', connector: {source: {jdbc_url: '%s'}, target: {jdbc_url: '%s'}}, "
                                        + MASKS,
                                source.url(),
                                target.url())
                        .toString(),
                folder,
                "");
        library().jobs().create(theirs);
        assertThat(api.get("/api/jobs").expect(200).at("/items/0/editable").asBoolean(true))
                .isFalse();

        ends(start(1), "SUCCEEDED");

        assertMasked(target);
        change("/api/jobs/1", "replace_target: true").expect(403);
        api.delete("/api/jobs/1").expect(403);
        create("engines", "name: 'e', hostname: 'e.invalid', username: '1'");
        library()
                .jobs()
                .create(theirs.withName("remote")
                        .withEngines(
                                library().engines().inJob(library().engines().list())));
        assertThat(change("/api/engines/1", "hostname: 'elsewhere.invalid'").error(409))
                .contains("\"remote\"");
    }

    @Test
    void anOldExecutionGetsNoSecretThatHasPassedToAnotherLogin() throws IOException {
        try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            long connector = create(
                    "connector-info",
                    "source: {jdbc_url: '%s'}, target: {jdbc_url: 'jdbc:postgresql://127.0.0.1:%d/crm', password: 'p'}",
                    source.url(),
                    listener.getLocalPort());
            long share = create("mount-filesystems", "mountName: 'far', hostAddress: 'files.invalid', mountPath: '/a'");
            long job = create(
                    "jobs",
                    "name: 'j', data_set_id: %d",
                    create("data-sets", "connector_id: %d, mount_filesystem_id: %d", connector, share));
            failure(job);
            Stream.of("jobs", "data-sets", "connector-info")
                    .forEach(resource -> api.delete("/api/" + resource + "/1").expect(200));
            library().safe().secrets().set("connector-crm", PASSWORD);
            serve(RunningServer.local(Map.of("far", Path.of("/mnt/far")), List.of(data)));

            api.put("/api/executions/1/restart", "").expect(200);

            assertThat(ends(1, "FAILED").get("error").asText()).contains("will not fetch its passwords");
            assertUncalled(listener);
        }
    }

    @Test
    void aSparkClusterGetsNothingUnlessTheServerWasToldToTrustIt() throws IOException {
        try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String master = "spark://127.0.0.1:" + listener.getLocalPort();
            long engine = create("engines", "name: 'cluster', type: 'SPARK', master: '%s'", master);
            assertThat(failure(job(database(), "masking_engine_ids: [" + engine + "]")))
                    .contains("--spark " + master);
            assertUncalled(listener);
        }
    }

    private Stream<String> storePasswords() {
        return library().jobs().list().stream()
                .map(saved -> library()
                        .safe()
                        .passwords()
                        .resolve(saved.job().restartability().dataSource())
                        .password());
    }

    private static void assertUncalled(ServerSocket listener) throws IOException {
        listener.setSoTimeout(1);
        assertThatThrownBy(listener::accept).isInstanceOf(SocketTimeoutException.class);
    }

    private static void assertOutside(String error) {
        assertThat(error).contains("outside the folders that the server was started with");
    }

    private ApiClient.Reply login(String url, String more) {
        return api.post(
                "/api/connector-info", body("source: {jdbc_url: '%s', user: 'kim', password: 'p'%s}", url, more));
    }
}
