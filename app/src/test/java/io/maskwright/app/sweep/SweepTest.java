package io.maskwright.app.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.maskwright.app.Answer;
import io.maskwright.app.api.ApiClient;
import io.maskwright.core.testing.Cable;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.MariaServer;
import io.maskwright.core.testing.PostgresServer;
import io.maskwright.core.testing.SqliteDatabaseUnderTest;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Plants source values and passwords, uses every command, and searches all that is written, during and after each. */
class SweepTest {
    private static final String VALUE = "Zqorvexlund";
    private static final String KEY_VALUE = "86753091";

    /** In a column without a mask, so it may reach the target. A driver quotes it in an error, and we must not. */
    private static final String KEPT_VALUE = "Quenmirewald";

    private static final String PASSWORD_STEM = "Xylbrantwick";
    private static final String PASSWORD = PASSWORD_STEM + "-right";
    private static final Sweep SWEEP =
            new Sweep(VALUE, KEY_VALUE, KEPT_VALUE, PASSWORD_STEM, Workbench.KEY.substring(0, 32));

    /** The keys are masked, so the bounds of a split and the row that an error names are source values too. */
    private static final String CLUB = """
            CREATE TABLE member (card_code varchar(30) PRIMARY KEY, last_name varchar(40), email varchar(60) UNIQUE,
                born varchar(30), badge varchar(30) CHECK (length(badge) > 9));
            CREATE TABLE visit (id integer PRIMARY KEY, card_code varchar(30) REFERENCES member (card_code), note varchar(30));
            WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 120)
            INSERT INTO member SELECT '86753091' || i, 'Zqorvexlund', 'zqorvexlund' || i || '@mail.test', '1980-01-15', 'Zqorvexlund' || i FROM n;
            WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 120)
            INSERT INTO visit SELECT i, '86753091' || i, NULL FROM n;
            """;

    private static final String MASKS = """
            source: {table_name: 'member', unload_split: 3}, masking_inventory: [
                {field_name: 'card_code', algorithm_name: 'Scramble'}, {field_name: 'last_name', algorithm_name: 'LastName'},
                {field_name: 'email', algorithm_name: 'Email'}, {field_name: 'born', algorithm_name: 'DateShift'},
                {field_name: 'badge', algorithm_name: 'Scramble'}]""";

    private static final int POLLS_PER_SEARCH = 8;

    private static CommandProcess process;

    /** What the user supplies. Of this, only the targets are searched. */
    @TempDir
    Path given;

    @TempDir
    Path written;

    private final Map<String, String> environment = new HashMap<>();

    enum Kind {
        POSTGRESQL,
        MARIADB,
        SQLITE
    }

    @BeforeAll
    static void startProcess(@TempDir Path folder) throws IOException {
        process = new CommandProcess(folder);
        PostgresServer.shared()
                .admin(
                        "postgres",
                        "CREATE ROLE swept LOGIN PASSWORD '" + PASSWORD
                                + "' IN ROLE steward; ALTER ROLE swept SET role = steward");
        MariaServer.shared()
                .admin("CREATE USER swept@'127.0.0.1' IDENTIFIED BY '" + PASSWORD
                        + "'; GRANT ALL ON `db%`.* TO swept@'127.0.0.1'");
    }

    @AfterAll
    static void endProcess() {
        process.close();
    }

    @BeforeEach
    void setVariables() {
        environment.putAll(Map.of(
                "MASKWRIGHT_HOME",
                written.resolve("workspace").toString(),
                "MASKWRIGHT_KEY",
                Workbench.KEY,
                "PATH",
                System.getenv("PATH"),
                "CLUB_PASSWORD",
                PASSWORD));
    }

    @Test
    void theSweepFindsWhatIsThere() throws IOException {
        Path job = job(database(Kind.SQLITE).load(CLUB), database(Kind.SQLITE)).file();
        Answer preview = searchingFiles("", "preview", job, "--table", "member").exits(0);
        assertThat(SWEEP.in(preview.printed())).containsOnly(VALUE, KEY_VALUE);

        SqliteDatabaseUnderTest freePages = new SqliteDatabaseUnderTest(written)
                .load("PRAGMA secure_delete = 0;" + CLUB + "DROP TABLE visit; DROP TABLE member");
        assertThatThrownBy(() -> maskwright(0, "executions"))
                .hasMessageContaining(VALUE + " in " + freePages.file().getFileName());

        for (String before : List.of("", "a", "ab")) {
            for (Charset charset : List.of(UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
                byte[] bytes = (before + PASSWORD.toUpperCase(Locale.ROOT)).getBytes(charset);
                byte[] hex = HexFormat.of().formatHex(bytes).getBytes(UTF_8);
                assertThat(List.of(bytes, hex, Base64.getEncoder().encode(bytes)))
                        .allSatisfy(form -> assertThat(SWEEP.in(form)).containsOnly(PASSWORD_STEM));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void fromDiscoveryToMaskingInPlace(Kind kind) throws IOException {
        DatabaseUnderTest source = database(kind).load(CLUB);
        DatabaseUnderTest target = database(kind);
        Path discovered = written.resolve("club.json");
        maskwright(
                0, "discover", "--source", guarded(source), "--target", guarded(target), "--out", discovered, "--json");
        maskwright(0, "inventory", "export", discovered, written.resolve("club.csv"));
        maskwright(0, "inventory", "export", discovered, written.resolve("club.xlsx"));

        TestJob job = job(source, target);
        Path file = job.file();
        assertThat(searchingFiles("", "preview", file).exits(0).out()).contains(VALUE);
        maskwright(0, "approve", file);
        maskwright(0, "discover", "--update", file, "--json");
        maskwright(0, "run", job.file(), "--target", written.resolve("csv") + "/");
        Path mount = Files.createTempDirectory(written, "mount");
        job.set("mount: {path: '" + mount + "'}, retain_execution_data: 'ALWAYS'");
        maskwright(0, "run", job.file(), "--json");
        assertThat(mount).isNotEmptyDirectory();
        assertMasked(target);
        job.set("mount: null, subset: [{table_name: 'visit', percent: 50}]");
        maskwright(0, "run", job.file(), "--replace");
        assertMasked(target);

        maskwright(0, "run", job(source, source).file(), "--in-place");
        assertMasked(source);
        showAllOf(4);
    }

    @ParameterizedTest
    @EnumSource
    void failingRunsAndTheirRestarts(Kind kind) throws IOException {
        // The last rows are beyond the sample that the pre-checks mask.
        DatabaseUnderTest source = database(kind).load(CLUB.replace("120", "1100") + """
                INSERT INTO member VALUES ('867530919999', 'Zqorvexlund', NULL, 'ask Zqorvexlund', NULL);
                INSERT INTO visit VALUES (2001, NULL, 'Quenmirewald'), (2002, NULL, 'Quenmirewald');""");
        DatabaseUnderTest target = database(kind);
        target.takeStructureOf(source);
        target.load("CREATE UNIQUE INDEX one_note ON visit (note)");
        Path job = job(source, target).file();

        assertThat(maskwright(3, "check", job, "--scan", "--json").out()).contains("member.born");
        assertThat(maskwright(1, "run", job, "--json").at("/error"))
                .contains("member.born")
                .containsPattern("one_note|visit.note");
        assertMasked(target);
        maskwright(0, "report", "--out", written.resolve("failed.html"));
        maskwright(0, "clean", 1);

        source.load("UPDATE member SET born = NULL WHERE born LIKE 'ask%'");
        target.load(
                "DROP TABLE visit; CREATE TABLE visit (id integer PRIMARY KEY, card_code varchar(30), note varchar(30), CONSTRAINT no_note CHECK (note IS NULL))");
        assertThat(maskwright(1, "run", job, "--json").at("/error")).contains("no_note");
        assertMasked(target);

        source.load("UPDATE visit SET note = NULL");
        maskwright(0, "restart", "--json");
        showAllOf(2);
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB"})
    void passwordsFromEverywhereAndALostConnection(Kind kind) throws IOException {
        DatabaseUnderTest source = database(kind).load(CLUB);
        DatabaseUnderTest target = database(kind);
        String url = source.url().replace("steward", "swept");
        for (String password : List.of(PASSWORD_STEM + "-wrong", PASSWORD)) {
            environment.put("CLUB_PASSWORD", password);
            assertClean(
                    searchingFiles(password, "secret", "set", "club").exits(0).printed());
            Path file = Files.writeString(given.resolve("password"), password);
            for (String login : List.of(
                    "jdbc_url: '%s&password=%s'".formatted(url, password),
                    "jdbc_url: '%s'"
                            .formatted(url.replaceFirst("jdbc:(\\w+://)(.*)\\?.*", "$1swept:" + password + "@$2")
                                    .replace("mariadb:", "mysql:")),
                    "password: '%s'".formatted(password),
                    "connection_properties: {password: '%s'}".formatted(password),
                    "password_from: 'env:CLUB_PASSWORD'",
                    "password_from: 'secret:club'",
                    "password_from: 'file:%s'".formatted(file))) {
                Path job = job(url, guarded(target))
                        .login("source", login)
                        .set("verify: false, replace_target: true")
                        .file();
                maskwright(password.equals(PASSWORD) ? 0 : 3, "run", job, "--json");
            }
        }
        int requests = runThroughCable(source, target, 0);
        runThroughCable(source, target, requests * 2 / 3);
        assertThat(maskwright(0, "logs", 9).out()).contains("Trying again");
        assertMasked(target);
    }

    @Test
    void theApisRepliesAndLog() throws IOException {
        DatabaseUnderTest source = database(Kind.POSTGRESQL)
                .load(CLUB + "UPDATE member SET born = 'ask Zqorvexlund' WHERE email LIKE '%99@%'");
        String key = maskwright(0, "api-key", "create", "sweep", "--scope", "jobs", "--scope", "batch")
                .out()
                .strip();
        ApiClient api = new ApiClient(process.serve(environment), key);
        DatabaseUnderTest copy = database(Kind.POSTGRESQL);
        String login = "{\"source\": {\"jdbc_url\": \"%s\"}, \"target\": {\"jdbc_url\": \"%s\", \"password\": \"%s\"}}"
                .formatted(guarded(source), copy.url().replace("steward", "swept"), PASSWORD);
        clean(api.post("/api/connector-info", login.substring(0, login.length() - 3)))
                .expect(400);
        clean(api.post("/api/connector-info", login.replace('"' + PASSWORD + '"', PASSWORD)))
                .expect(400);
        clean(api.post("/api/connector-info", login.replace("jdbc:postgresql", "jdbc:unknown")))
                .expect(400);
        clean(api.post("/api/connector-info", login)).expect(201);
        clean(api.post("/api/discoveries", "{\"connector_id\": 1, \"unreviewed\": true}"))
                .expect(201);
        assertEnds(api, "/api/discoveries/1", "SUCCEEDED");
        JsonNode entries =
                ApiClient.parse(Files.readString(job(source, copy).file())).get("data_info");
        clean(api.post(
                        "/api/data-sets",
                        "{\"connector_id\": 1, \"unlisted_tables\": \"copy\", \"unlisted_columns\": \"copy\", \"data_info\": "
                                + entries + "}"))
                .expect(201);
        clean(api.post("/api/jobs", "{\"name\": \"club\", \"data_set_id\": 2, \"verify\": true}"))
                .expect(201);
        clean(api.post("/api/executions", "{\"job_id\": 1}")).expect(201);
        assertEnds(api, "/api/executions/1", "FAILED");
        source.load("UPDATE member SET born = NULL WHERE born LIKE 'ask%'");
        clean(api.put("/api/executions/1/restart", "")).expect(200);
        assertEnds(api, "/api/executions/1", "SUCCEEDED");
        for (String path : List.of(
                "connector-info",
                "data-sets",
                "jobs",
                "executions",
                "executions/1/summary",
                "executions/1/log",
                "executions/1/verification",
                "executions/1/report")) {
            assertThat(clean(api.get("/api/" + path)).status()).isEqualTo(200);
        }
        for (String body :
                List.of("{\"born\": [\"%s\"]}", "{\"born\": [%s]}", "{\"born\": [[\"%s\"]]}", "{\"born\": \"%s\"}")) {
            clean(api.post(
                            "/v1/masking/batchMaskByColumn",
                            body.formatted(VALUE),
                            "Field-Algorithm-Assignment",
                            "{\"born\": \"DateShift\"}"))
                    .expect(400);
        }
        clean(api.post("/v1/discovery/profileByColumn", "{\"surname\": [\"" + VALUE + "\"]}"))
                .expect(200);
        assertMasked(copy);
        showAllOf(1);
    }

    private int runThroughCable(DatabaseUnderTest source, DatabaseUnderTest target, int pulledAt) throws IOException {
        try (Cable cable = new Cable(target, pulledAt)) {
            maskwright(
                    0,
                    "run",
                    job(guarded(cable.to(source)), guarded(cable.to(target))).file(),
                    "--replace",
                    "--json");
            return cable.requests();
        }
    }

    private void showAllOf(int execution) throws IOException {
        maskwright(
                0,
                "verify",
                execution,
                "--json",
                "--source-password-from",
                "env:CLUB_PASSWORD",
                "--target-password-from",
                "env:CLUB_PASSWORD");
        maskwright(0, "report", execution, "--out", written.resolve("report.html"));
        maskwright(0, "logs", execution);
        maskwright(0, "executions", execution, "--json");
        maskwright(0, "executions", "--json");
        maskwright(0, "audit");
    }

    private Answer maskwright(int status, Object... arguments) throws IOException {
        Answer answer = searchingFiles("", arguments).exits(status);
        assertClean(answer.printed());
        return answer;
    }

    /** Files are searched while the command runs too: SQLite's WAL and staged files are gone at its end. */
    private Answer searchingFiles(String input, Object... arguments) throws IOException {
        Path status = process.start(environment, input, arguments);
        Set<String> found = new TreeSet<>();
        AtomicInteger polls = new AtomicInteger();
        patiently().until(() -> {
            boolean ended = process.ended(status);
            if (ended || polls.incrementAndGet() % POLLS_PER_SEARCH == 0) {
                found.addAll(SWEEP.under(written));
                found.addAll(SWEEP.under(process.temporaryFolder()));
            }
            return ended;
        });
        Answer answer = process.answer(status);
        assertThat(found).as("after %s", List.of(arguments)).isEmpty();
        return answer;
    }

    private static void assertEnds(ApiClient api, String path, String status) {
        JsonNode ended = patiently()
                .until(
                        () -> clean(api.get(path)).json(),
                        reply -> !reply.get("status").asText().equals("RUNNING"));
        assertThat(ended.get("status").asText()).as("%s", ended).isEqualTo(status);
    }

    private static ApiClient.Reply clean(ApiClient.Reply reply) {
        assertClean(reply.headers().map() + reply.text());
        return reply;
    }

    private static void assertClean(String text) {
        assertThat(SWEEP.in(text)).as(text).isEmpty();
    }

    /** With its restartability store, if a run has left one. */
    private static void assertMasked(DatabaseUnderTest target) {
        assertThat(SWEEP.in(target.contents())).isSubsetOf(KEPT_VALUE);
    }

    private DatabaseUnderTest database(Kind kind) {
        return switch (kind) {
            case POSTGRESQL -> PostgresServer.shared().database();
            case MARIADB -> MariaServer.shared().database();
            case SQLITE -> new SqliteDatabaseUnderTest(given);
        };
    }

    private TestJob job(DatabaseUnderTest source, DatabaseUnderTest target) {
        return job(guarded(source), guarded(target));
    }

    private TestJob job(String source, String target) {
        return new TestJob(given.resolve("club.json"), source, target)
                .entry(MASKS)
                .set("verify: true");
    }

    private static String guarded(DatabaseUnderTest database) {
        return guarded(database.url());
    }

    private static String guarded(String url) {
        return url.replace("steward", "swept&password=" + PASSWORD);
    }

    private static ConditionFactory patiently() {
        return await().atMost(Duration.ofMinutes(2))
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(15));
    }
}
