package io.maskwright.core.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.library.Inspections.Purpose;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.secrets.KeyInfo;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.PostgresDatabaseUnderTest;
import io.maskwright.core.testing.Workbench;
import io.maskwright.core.workspace.Status;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LibraryTest extends DatabaseTest {
    private static final String PEOPLE = "CREATE TABLE people (id integer PRIMARY KEY, name text);"
            + " INSERT INTO people VALUES (1, 'Ada'), (2, 'Grace');";

    private Library library;

    @BeforeEach
    void openLibrary() {
        library = workbench.services().library();
    }

    @Test
    void aPastedUrlFillsTheFieldsAndItsPasswordIsStoredEncrypted() {
        ConnectorDraft pasted = ConnectorDraft.ofUrl(
                "postgresql://ada:hunter2@db.invalid:6000/my%20crm?sslmode=require&connect_timeout=5");
        assertThat(pasted.values())
                .containsAllEntriesOf(Map.of(
                        "host",
                        "db.invalid",
                        "port",
                        "6000",
                        "database",
                        "my crm",
                        "user",
                        "ada",
                        "sslmode",
                        "require"));
        assertThat(pasted.properties()).isEqualTo("connectTimeout=5");

        SavedConnector saved = library.connectors().save(null, pasted);

        assertThat(saved.name()).isEqualTo("my crm");
        assertThat(library.safe().passwords().resolve(saved.endpoint()).password())
                .isEqualTo("hunter2");
        assertThat(ConnectorDraft.of("", saved.endpoint()).toEndpoint()).isEqualTo(saved.endpoint());
        assertThat(library.connectors().list()).containsExactly(saved);
        assertFreeOf(workbench.traces() + pasted, "hunter2");
        library.connectors().delete(saved);
        assertThat(library.safe().secrets().list()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "host, '', ''",
        "host, user:pw@db, ''",
        "port, 70000, ''",
        "database, '', ''",
        "properties, '', sslpassword=x",
        "properties, '', no equals sign"
    })
    void aWrongFieldIsNamed(String field, String value, String properties) {
        Map<String, String> values = new HashMap<>(Map.of("host", "db.invalid", "database", "crm"));
        values.put(field, value);

        assertThatThrownBy(new ConnectorDraft("", "PostgreSQL", "", values, "", "", properties)::toEndpoint)
                .isInstanceOfSatisfying(
                        FieldProblem.class,
                        problem -> assertThat(problem.field()).isEqualTo(field));
    }

    @Test
    void editingAConnectorOrAMountReachesItsJobsWhichBlockItsDeletion() throws IOException {
        SavedConnector source = save("source", sqlite().load(PEOPLE).url(), "production");
        SavedConnector target = save("target", sqlite().url(), "test");
        Mount mount = library.mounts().save(null, "stage", folder.toString());
        Path file = library.jobs()
                .create(job("Nightly CRM", source, target).withMount(new Job.Mount(mount.path())))
                .file();
        DatabaseUnderTest moved = sqlite();

        SavedConnector edited = library.connectors()
                .save("target", ConnectorDraft.of("renamed", target.endpoint().withUrl(moved.url())));
        Mount other = library.mounts()
                .save(
                        "stage",
                        "stage",
                        Files.createTempDirectory(folder, "other").toString());

        assertThat(library.jobs().locate(Path.of("nightly crm"))).isEqualTo(file);
        assertThat(JobFile.read(file).mount()).isEqualTo(new Job.Mount(other.path()));
        assertThat(workbench
                        .execute(workbench.services().run(file, RunOptions.DEFAULT))
                        .status())
                .isEqualTo(Status.SUCCEEDED);
        assertThat(moved.value("SELECT count(*) FROM people")).isEqualTo("2");
        assertThatThrownBy(() -> library.connectors().delete(edited)).hasMessageContaining("Nightly CRM");
        assertThatThrownBy(() -> library.mounts().delete(other)).hasMessageContaining("Nightly CRM");
        library.jobs().delete(file);
        library.connectors().delete(edited);
        assertThat(library.connectors().list()).containsExactly(source);
    }

    @Test
    void leaveToReplaceRowsDoesNotFollowAConnectorToAnotherDatabase() {
        SavedConnector source = save("source", sqlite().load(PEOPLE).url(), "test");
        SavedConnector target = save("target", sqlite().url(), "test");
        Path file = library.jobs()
                .create(job("crm", source, target).replacingTarget())
                .file();

        library.connectors()
                .save("source", ConnectorDraft.of("source", source.endpoint().withEnvironment("production")));

        assertThat(JobFile.read(file).replaceTarget()).isTrue();
        assertThat(JobFile.read(file).requireApproval()).isTrue();

        library.connectors()
                .save("target", ConnectorDraft.of("target", target.endpoint().withUrl(sqlite().url())));

        assertThat(JobFile.read(file).replaceTarget()).isFalse();
    }

    @Test
    void noJobWritesToADatabaseThatAConnectorMarksAsProduction() {
        DatabaseUnderTest live = sqlite().load(PEOPLE);
        save("live", live.url(), "Production");

        assertThat(workbench.refuse(
                        workbench.job(sqlite().load(PEOPLE), live).mask("people.name=FirstName"), Workbench.REPLACE))
                .contains("\"live\" marks as production");
        assertThat(live.query("SELECT name FROM people")).containsExactly("Ada", "Grace");
    }

    @Test
    void aJobRunsWithTheKeyThatItNames() {
        try (Maskwright own =
                Maskwright.open(Map.of("MASKWRIGHT_HOME", folder.resolve("own").toString()))) {
            own.library().keys().defaultKey();
            KeyInfo team = own.library().keys().create("team");
            Job job = job("crm", save("a", sqlite().load(PEOPLE).url(), ""), save("b", sqlite().url(), ""));
            own.library().jobs().create(job.withKeyFingerprint(team.fingerprint()));

            assertThat(own.check(job.withKeyFingerprint(team.fingerprint()), RunOptions.DEFAULT))
                    .noneMatch(Finding::failed);
            assertThat(own.check(job.withKeyFingerprint("0".repeat(16)), RunOptions.DEFAULT))
                    .anyMatch(finding -> finding.failed() && finding.message().contains("key import"));
            assertThatThrownBy(() -> own.library().deleteKey(team)).hasMessageContaining("\"crm\"");
        }
    }

    @Test
    void anExportCarriesItsPolicyAndNoSecret() throws IOException {
        SavedPolicy policy =
                library.policies().create("House rules", Map.of("EMAIL", Algorithms.resolve("Null", Map.of(), null)));
        Path theirs = Files.writeString(folder.resolve("theirs.json"), """
                {"connector": {"source": {"jdbc_url": "postgresql://ada:hunter2@db.invalid/crm"}},
                 "key_fingerprint": "0011223344556677", "discovery": {"policy": "%s"}}""".formatted(policy.file()));
        library.jobs().open(theirs);
        Path sent = Files.createDirectory(folder.resolve("sent")).resolve("crm.json");

        JobExport export = library.jobs().export(theirs, sent);

        assertThat(sent).content().doesNotContain("hunter2").contains("secret:theirs-source", "\"crm.policy.json\"");
        assertThat(export.needs()).hasSize(2);
        assertThat(library.policies()
                        .importFrom(Path.of(JobFile.read(sent).discovery().policy()))
                        .masks())
                .isEqualTo(policy.masks());
        assertThatThrownBy(() -> library.policies().delete(policy)).hasMessageContaining("theirs");
        library.jobs().delete(theirs);
        assertThat(theirs).exists();
        assertThat(library.jobs().list()).isEmpty();
    }

    @Test
    void aTestBlamesTheRightField() throws IOException {
        PostgresDatabaseUnderTest database = postgres();
        String url = database.url();
        int closedPort;
        try (ServerSocket socket = new ServerSocket(0)) {
            closedPort = socket.getLocalPort();
        }

        assertThat(test(Endpoint.of(url))).contains("PostgreSQL", "steward");
        assertThat(blamed(Endpoint.of(url.replace(database.name(), "absent")))).isEqualTo("database");
        assertThat(blamed(Endpoint.of(database.url("nobody")))).isEqualTo("user");
        assertThat(blamed(Endpoint.of(database.url("guarded")).withPassword("wrong")))
                .isEqualTo("password");
        assertThat(blamed(Endpoint.of(database.url("guarded")))).isEqualTo("password");
        assertThat(blamed(Endpoint.of(url.replaceFirst(":\\d+/", ":" + closedPort + "/"))))
                .isEqualTo("port");
        assertThat(blamed(Endpoint.of(url + "&sslmode=require"))).isEqualTo("sslmode");
        assertThat(blamed(Endpoint.of(url).withPasswordFrom("env:GONE"))).isEqualTo("password");
        assertThat(blamed(Endpoint.of(sqlite().url()))).isEqualTo("file");
    }

    @Test
    void cancellingEndsTheWaitForASilentServer() throws IOException {
        try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Cancellation cancellation = new Cancellation();
            Endpoint endpoint = Endpoint.of("jdbc:postgresql://127.0.0.1:" + silent.getLocalPort() + "/crm");
            CompletableFuture<String> test = CompletableFuture.supplyAsync(
                    () -> library.inspections().test(endpoint, Purpose.SOURCE, cancellation));
            try (Socket accepted = silent.accept()) {
                cancellation.cancel();

                assertThatThrownBy(test::join).hasCauseInstanceOf(Cancellation.Cancelled.class);
                assertThat(accepted.isClosed()).isFalse();
            }
        }
    }

    @Test
    void listsSchemasTablesAndWhatARunWouldReplace() {
        SavedConnector source = save("source", postgres().load(PEOPLE).url(), "");
        SavedConnector target = save(
                "target",
                postgres()
                        .load(PEOPLE + "CREATE SCHEMA empty; CREATE TABLE other AS SELECT 1 AS n;")
                        .url(),
                "");
        Inspections inspections = library.inspections();
        TableName people = new TableName("public", "people");

        assertThat(inspections.schemas(target.endpoint(), new Cancellation())).containsExactly("empty", "public");
        assertThat(inspections.tables(source.endpoint(), new Cancellation()))
                .extracting(Inspections.SizedTable::name)
                .containsExactly(people);
        assertThat(inspections.replaced(job("crm", source, target), new Cancellation()))
                .containsExactly(new Inspections.ReplacedTable(people, 2, true));
    }

    private String test(Endpoint endpoint) {
        return library.inspections().test(endpoint, Purpose.SOURCE, new Cancellation());
    }

    private String blamed(Endpoint endpoint) {
        return catchThrowableOfType(FieldProblem.class, () -> test(endpoint)).field();
    }

    private SavedConnector save(String name, String url, String environment) {
        return library.connectors()
                .save(null, ConnectorDraft.of(name, Endpoint.of(url).withEnvironment(environment)));
    }

    private Job job(String name, SavedConnector source, SavedConnector target) {
        return JobFile.parse("""
                        {"connector": {"source": {"jdbc_url": "unused"}},
                         "data_info": [{"source": {"table_name": "people"},
                           "masking_inventory": [{"field_name": "name", "algorithm_name": "FirstName"}]}]}""", folder, name).withConnector(new Job.Endpoints(source.endpoint(), target.endpoint()));
    }
}
