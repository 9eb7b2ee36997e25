package io.maskwright.app.api;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.app.api.keys.Scope;
import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.library.Engine;
import io.maskwright.core.library.Engines;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.DemandingMasks;
import io.maskwright.core.testing.Programs;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import io.maskwright.core.workspace.Execution;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Jobs whose splits other servers mask. Each engine has a masking key of its own, which must not matter. */
class RemoteEngineTest extends DatabaseTest {
    private static final String PEOPLE = """
            CREATE TABLE person (id INTEGER PRIMARY KEY, email TEXT, code TEXT, born TEXT);
            CREATE TABLE plain (id INTEGER PRIMARY KEY);
            WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 24000)
            INSERT INTO person SELECT i, 'quillon' || i || '@corp.test', substr(i * 7919 * i, 1, 1 + i % 12), '1980-02-03' FROM n;
            INSERT INTO plain VALUES (1), (2);
            """;

    private final List<RunningServer> servers = new ArrayList<>();
    private Path mount;
    private DatabaseUnderTest source;
    private DatabaseUnderTest target;

    @BeforeEach
    void prepare() throws IOException {
        mount = folder("mount");
        source = sqlite().load(PEOPLE);
        target = sqlite();
    }

    @AfterEach
    void stop() {
        servers.forEach(RunningServer::close);
    }

    @Test
    void theResultIsThisComputersAndNothingSecretIsLeftOrSent() throws IOException {
        RunningServer engine = engine(mount);
        ApiClient key = engine.clientWith(Scope.ENGINE);
        try (Relay relay = new Relay(engine.server().port())) {
            workbench.succeed(job(entry(relay.port(), key)).set("retain_execution_data: 'ALWAYS'"));

            assertThat(target.digest()).isEqualTo(maskedHere());
            assertThat(relay.requests()).contains("algorithm/Email/1", "staging/1");
            assertFreeOf(
                    relay.requests(),
                    Workbench.KEY,
                    "jdbc:",
                    "sealing/",
                    "checksum/",
                    "algorithm/Ssn",
                    "quillon",
                    "\"plain\"");
        }
        String emailKey =
                HexFormat.of().formatHex(MaskingKey.parse(Workbench.KEY).derive("algorithm/Email/1/address"));
        String stored = Workbench.filesIn(engine.maskwright().workspace().folder(), file -> true);
        assertFreeOf(
                stored + workbench.traces() + Workbench.filesIn(mount, file -> true), emailKey, "quillon", secret(key));
        assertThat(parcels()).isEmpty();
    }

    @Test
    void anEngineMasksJustTheRowsOfASubset() {
        workbench.succeed(
                job(entry(engine(mount))).set("subset: [{table_name: 'person', where: 'id <= 50'}], verify: true"));

        assertThat(target.value("SELECT count(*), max(id), sum(email LIKE 'quillon%') FROM person"))
                .isEqualTo("50|50|0");
    }

    @Test
    void groupsLookupFilesAndPluginsMaskAsHere() throws Exception {
        source = sqlite().load(DemandingMasks.TABLE);
        RunningServer engine = engine(mount);
        // A process has the plug-ins of the workspace that it opened last.
        DemandingMasks.addPlugin(engine.maskwright().workspace().folder(), folder);
        DatabaseUnderTest here = sqlite();

        workbench.succeed(DemandingMasks.on(job(entry(engine)).set("data_info: []")));

        workbench.succeed(DemandingMasks.on(workbench.job(source, here)));
        assertThat(target.rows()).isEqualTo(here.rows());
    }

    @Test
    void anEngineThatMasksDifferentlyIsFoundOut() throws IOException {
        RunningServer engine = engine(mount);
        try (Relay relay = new Relay(engine.server().port())) {
            relay.alterRequests(request -> request.replaceAll("(Email/1/address\":\")....", "$1abcd"));

            assertThat(workbench.fail(job(entry(relay.port(), engine.clientWith(Scope.ENGINE))), RunOptions.DEFAULT))
                    .contains("masks person differently");
        }
    }

    @Test
    void aDeadEnginesSplitsGoToTheOthers() throws IOException {
        RunningServer dying = engine(mount);
        try (Relay relay = new Relay(dying.server().port())) {
            relay.dieAfter("WORKING");

            Execution execution =
                    workbench.succeed(job(entry(relay.port(), dying.clientWith(Scope.ENGINE)), entry(engine(mount))));

            assertThat(workbench.said()).contains(relay.port() + " does not answer", "Its splits go to the others");
            assertThat(execution.progress().tables()).allMatch(table -> table.maskedRows() == table.loadedRows());
        }
        assertThat(target.digest()).isEqualTo(maskedHere());
    }

    @Test
    void withNoEngineLeftTheRunFailsUnwrittenAndRestartsOnAnother() throws IOException {
        TestJob job = job(entry(engine(folder("elsewhere"))));

        assertThat(workbench.fail(job, RunOptions.DEFAULT))
                .contains("No engine is left", "None of its mounts (staging)", "--mount");
        assertThat(target.tables()).isEmpty();
        assertThat(parcels()).isEmpty();

        job.set("engines: [" + entry(engine(mount)) + "]").file();
        workbench.restart();
        assertThat(target.digest()).isEqualTo(maskedHere());
    }

    @Test
    void aValueThatDoesNotConformFailsItsTableAndNotTheEngine() {
        source.load("UPDATE person SET born = 'quillon day' WHERE id = 23999");
        TestJob job = job(entry(engine(mount)));

        assertThat(workbench.fail(job, RunOptions.DEFAULT))
                .contains("person.born", "id = 23999")
                .doesNotContain("No engine");
        assertFreeOf(workbench.traces(), "quillon", "Trying again");
    }

    @Test
    void valuesThatDoNotConformAreCountedWhereTheJobAllowsThem() {
        source.load("UPDATE person SET born = 'quillon day' WHERE id IN (2, 23999)");

        workbench.succeed(job(entry(engine(mount))).set("data_info: []").entry("""
                source: {table_name: 'person', unload_split: 2}, masking_inventory: [
                  {field_name: 'born', algorithm_name: 'DateShift', date_format: 'yyyy-MM-dd', on_non_conformant: 'null'}]"""));

        assertThat(workbench.said()).contains("2 values of person.born did not conform");
    }

    @Test
    void whatIsSetWronglyRefusesTheJob() throws IOException {
        RunningServer engine = engine(mount);
        int port = engine.server().port();
        RunningServer bare = new RunningServer(folder.resolve("bare"), RunningServer.local(Map.of(), List.of()));
        servers.add(bare);

        assertThat(workbench.refuse(job(entry(port, engine.clientWith(Scope.JOBS)))))
                .contains("--scope engine");
        assertThat(workbench.refuse(job(entry(port, new ApiClient("", "1.wrong")))))
                .contains("--scope engine");
        assertThat(workbench.refuse(job(entry(bare)))).contains("has no mount");
        assertThat(workbench.refuse(job(entry(engine)).set("mount: null"))).contains("Give it a mount");
        assertThat(workbench.refuse(job(entry(engine).replace("'http'", "'https'"))))
                .contains("does not answer");
        assertThat(target.tables()).isEmpty();
    }

    @Test
    void anEngineThatIsDownFromTheStartIsOnlyAWarning() throws IOException {
        RunningServer engine = engine(mount);
        try (Relay dead = new Relay(engine.server().port())) {
            dead.dieAfter("");

            workbench.succeed(job(entry(dead.port(), engine.clientWith(Scope.ENGINE)), entry(engine)));
        }
        assertThat(workbench.said()).contains("The others do its share");
    }

    @Test
    void aCertificateMustBeTrustedAndNameTheHostUnlessThatIsWaived() throws IOException {
        Path store = folder.resolve("server.p12");
        Path certificate = folder.resolve("server.pem");
        keytool(store, "-genkeypair", "-keyalg", "EC", "-dname", "CN=engine", "-ext", "san=dns:localhost");
        Files.writeString(certificate, keytool(store, "-exportcert", "-rfc"));
        RunningServer engine = new RunningServer(
                folder.resolve("secure"),
                new ServerSettings(
                        ServerSettings.LOOPBACK,
                        0,
                        new ServerSettings.Tls(store, "horse-1"),
                        Map.of("staging", mount),
                        List.of(),
                        List.of(),
                        false,
                        1));
        servers.add(engine);
        String byAddress = entry(engine).replace("'http'", "'https'");
        String trusting = byAddress.replace("}", ", ca_file: '" + certificate + "'}");

        assertThat(workbench.refuse(job(byAddress))).contains("not trusted", "ca_file");
        assertThat(workbench.refuse(job(byAddress.replace("}", ", ssl_hostname_check: false}"))))
                .contains("not trusted");
        assertThat(workbench.refuse(job(trusting))).contains("certificate for another host");
        assertThat(workbench.check(job(trusting.replace("}", ", ssl_hostname_check: false}"))))
                .noneMatch(Finding::failed);
        workbench.succeed(job(trusting.replace("127.0.0.1", "localhost")));
    }

    @Test
    void aRegisteredEngineKeepsItsPasswordInTheSecretStoreAndIsTested() {
        RunningServer server = engine(mount);
        ApiClient key = server.clientWith(Scope.ENGINE);
        Engines engines = workbench.services().library().engines();

        Engine saved = engines.save(
                null,
                new Engine(
                        "second",
                        "MASKING",
                        Map.of(
                                "protocol",
                                "http",
                                "hostname",
                                "127.0.0.1:" + server.server().port(),
                                "username",
                                id(key),
                                "password",
                                secret(key))));

        assertThat(engines.kindOf(saved).test(saved, new Cancellation())).contains("Ready to mask", "mount staging");
        assertFreeOf(workbench.traces(), secret(key));
        assertThat(key.post("/api/engine/tasks", "{}").error(400)).contains("same version");
    }

    private static String keytool(Path store, String... arguments) {
        String program =
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
        return Programs.run(
                "",
                Stream.concat(
                                Stream.of(program, "-keystore", store.toString(), "-storepass", "horse-1"),
                                Stream.of(arguments))
                        .toList());
    }

    private Map<String, String> maskedHere() {
        DatabaseUnderTest here = sqlite();
        workbench.succeed(masks(workbench.job(source, here)));
        return here.digest();
    }

    private TestJob job(String... engines) {
        return masks(workbench.job(source, target))
                .set("mount: {path: '" + mount + "'}, engines: [" + String.join(", ", engines) + "]");
    }

    private static TestJob masks(TestJob job) {
        return job.entry("""
                source: {table_name: 'person', unload_split: 4}, masking_inventory: [
                  {field_name: 'email', algorithm_name: 'Email'}, {field_name: 'code', algorithm_name: 'Scramble'},
                  {field_name: 'born', algorithm_name: 'DateShift', date_format: 'yyyy-MM-dd'}]""");
    }

    private RunningServer engine(Path staging) {
        servers.add(new RunningServer(
                folder.resolve("engine" + servers.size()), RunningServer.local(Map.of("staging", staging), List.of())));
        return servers.get(servers.size() - 1);
    }

    private static String entry(RunningServer engine) {
        return entry(engine.server().port(), engine.clientWith(Scope.ENGINE));
    }

    private static String entry(int port, ApiClient key) {
        return "{type: 'MASKING', protocol: 'http', hostname: '127.0.0.1:%d', username: '%s', password: '%s'}"
                .formatted(port, id(key), secret(key));
    }

    private static String id(ApiClient key) {
        return key.token().split("\\.")[0];
    }

    private static String secret(ApiClient key) {
        return key.token().split("\\.")[1];
    }

    private Path folder(String name) throws IOException {
        return Files.createDirectory(
                folder.resolve(name),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    }

    private List<Path> parcels() throws IOException {
        try (Stream<Path> files = Files.walk(mount)) {
            return files.filter(file -> file.toString().endsWith(".part")).toList();
        }
    }
}
