package io.maskwright.core.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.maskwright.core.masking.MaskOptions;
import io.maskwright.core.masking.OnNonConformant;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.problem.UsageException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JobFileTest {
    static final Path FULL_JOB = Path.of("src/test/resources/io/maskwright/core/job/full-job.json");
    private static final String CONNECTOR =
            "'connector': {'source': {'jdbc_url': 'a.db'}, 'target': {'jdbc_url': 'b.db'}}";

    @TempDir
    Path folder;

    @Test
    void readsEveryField() throws IOException {
        Job job = JobFile.parse(Files.readString(FULL_JOB), folder, "unused");

        Endpoint source = new Endpoint(
                "jdbc:postgresql://db1/crm",
                "reader",
                null,
                "file:" + folder.resolve("secrets/reader"),
                "production",
                Map.of("ssl", "true", "connectTimeout", "5", "code", "007"));
        TableEntry table = new TableEntry(
                new TableEntry.Source("public", "Kundé", 4, "id"),
                new TableEntry.Target("main", "customer", 65536),
                TableEntry.Rows.NONE,
                List.of(new TableEntry.ColumnRule(
                        "born",
                        "DOB",
                        "DateShift",
                        "dd/MM/yyyy",
                        Map.of("days", "365", "share", "0.50", "list", "[\"a\", 1]"),
                        new MaskOptions(OnNonConformant.NULL, "date", 2),
                        new Review(
                                Decision.UNDECIDED,
                                Review.Change.TYPE,
                                new Review.Definition("date", Review.Key.UNIQUE, "public.Kundé.born"),
                                new Review.Assessment(0.45, true, List.of("its name says born"))))),
                List.of(new TableEntry.Kept("id", null, "a \"plain\"\nnumber", Review.of(Decision.KEPT))));
        assertThat(job)
                .isEqualTo(new Job(
                        "crm",
                        new Job.Endpoints(source, sqlite("masked.db")),
                        Job.UnlistedTables.REFUSE,
                        Job.UnlistedColumns.COPY,
                        List.of(table),
                        List.of(new Relationship(
                                new Relationship.End("public", "ticket", List.of("reporter")),
                                new Relationship.End(null, "Kundé", List.of("email")))),
                        "abc123",
                        true,
                        true,
                        Job.TableOrder.LISTED,
                        List.of("ANALYZE"),
                        new Job.Mount(folder.resolve("staging").toString()),
                        new Restartability(false, sqlite("store.db").withEnvironment("test"), "main", "_Store$#@"),
                        new Job.SourceConfigs(2, 5_000_000_000L, true),
                        new Job.TargetConfigs(3, new Job.BulkCopy(200_000, true, false, 5400), 15),
                        Job.Retention.ON_ERROR,
                        new DiscoverySettings(
                                List.of("public"),
                                List.of("k*"),
                                List.of("*_log"),
                                List.of("EMAIL"),
                                false,
                                folder.resolve("policy.json").toString()),
                        true,
                        new Approval("Ada", Instant.parse("2030-01-31T12:00:00Z"), "f00d"),
                        false,
                        List.of(
                                new JobEngine.Remote(
                                        "second",
                                        JobEngine.Remote.Protocol.HTTP,
                                        "localhost:8001",
                                        "3",
                                        null,
                                        "env:ENGINE",
                                        false,
                                        folder.resolve("ca.pem").toString()),
                                new JobEngine.Spark(
                                        "cluster", "spark://localhost:7077", null, "env:SPARK", "localhost", "2g")),
                        List.of(
                                new SubsetStart("public", "customer", "country = 'DE'", null),
                                new SubsetStart(null, "supplier", null, 0.5)),
                        new MaskingLimits(1024, null)));
        assertThat(JobFile.parse(JobFile.toJson(job), folder.resolve("elsewhere"), "other"))
                .isEqualTo(job);
    }

    @Test
    void fillsInDefaultsAndDoesNotWriteThem() {
        Job job = parse("{" + CONNECTOR + "}");

        assertThat(job.unlistedTables()).isEqualTo(Job.UnlistedTables.SKIP);
        assertThat(job.unlistedColumns()).isEqualTo(Job.UnlistedColumns.PROFILE);
        assertThat(job.replaceTarget()).isFalse();
        assertThat(job.restartability()).isEqualTo(Restartability.DEFAULT);
        assertThat(JobFile.toJson(job)).doesNotContain("unlisted", "restartability", "configs", "data_info", "false");
    }

    @Test
    void writesNoPassword() {
        Job job = parse("""
                {'connector': {
                   'source': {'jdbc_url': 'postgres://me:hunter2@db/crm?sslpassword=hunter2'},
                   'target': {'jdbc_url': 'b.db', 'connection_properties': {'SSLPassword': 'hunter2', 'ssl': true}}},
                 'restartability': {'data_source': {'jdbc_url': 'c.db', 'password': 'hunter2'}}}""");

        assertThat(JobFile.toJson(job)).contains("user=me", "\"ssl\": true").doesNotContain("hunter2");
        assertThat(job.toString()).doesNotContain("hunter2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsAFileWithAByteOrderMarkAndNamesTheJobAfterIt(String charset) throws IOException {
        String json = "\uFEFF{" + CONNECTOR + ", 'after_sql': ['é']}";
        Path file =
                Files.writeString(folder.resolve("nightly.json"), json.replace('\'', '"'), Charset.forName(charset));

        Job job = JobFile.read(file);

        assertThat(job.name()).isEqualTo("nightly");
        assertThat(job.afterSql()).containsExactly("é");
        assertThat(job.connector().source().jdbcUrl())
                .isEqualTo("jdbc:sqlite:" + folder.toRealPath().resolve("a.db"));
    }

    @Test
    void aFileThatCannotBeReadIsWrongUsage() {
        assertThatThrownBy(() -> JobFile.read(folder.resolve("gone.json")))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("gone.json");
        assertThatThrownBy(() -> JobFile.read(folder)).isInstanceOf(UsageException.class);
    }

    @Test
    void reportsEveryProblemAtOnceWithoutValues() {
        Refusal refusal = refusal("""
                {'name': 'a', 'name': 'b', 'in_place': 'hunter2', 'table_order': 'hunter2',
                 'connector': {'source': {'jdbc_url': 'db2://me:hunter2@db/x', 'password_from': 'hunter2'}},
                 'data_info': [7, {'source': {'table_name': 't', 'unload_split': 0}, 'masking_inventroy': []}]}""");

        assertThat(refusal.findings()).extracting(Finding::check).containsOnly("Job file");
        assertThat(refusal.findings())
                .extracting(finding -> finding.message().split(":")[0])
                .containsExactlyInAnyOrder(
                        "name",
                        "in_place",
                        "table_order",
                        "connector.source.jdbc_url",
                        "connector.source.password_from",
                        "data_info[0]",
                        "data_info[1].source.unload_split",
                        "data_info[1].masking_inventroy");
        assertThat(refusal)
                .hasMessageContaining("Did you mean \"masking_inventory\"?")
                .hasMessageNotContaining("hunter2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'require_approval': 'no'                                | must be true or false
            'approval': {'by': 'me', 'at': 'noon', 'fingerprint': 'f'} | approval.at: must be a time
            'data_info': [{'source': {'table_name': 't'}, 'kept': [{'field_name': 'c', 'decision': 'confirmed'}]}] | without an algorithm
            'data_info': [{'source': {'table_name': 't'}, 'masking_inventory': [{'field_name': 'c', 'algorithm_name': 'Text', 'decision': 'kept'}]}] | move it to
            'format_version': 2, 'novelty': 1                       | newer format
            'restartability': {'table': 'Store1'}                   | restartability.table: must start
            'restartability': {'table': 'A', 'table_name': 'B'}     | Keep only one
            'restartability': {'environment': 'Production'}         | never written to
            'source_configs': {'max_rows_per_second': 1.5}          | whole number
            'source_configs': {'max_rows_per_second': 1e400}        | whole number
            'after_sql': 'ANALYZE'                                  | must be a list
            'after_sql': [null]                                     | after_sql[0]: must be text
            'mount': {}                                             | mount.path: is required
            'relationships': [{'from': {'table_name': 'a', 'field_names': ['x', 'y']}, 'to': {'table_name': 'b', 'field_names': ['x']}}] | as many columns
            """)
    void refuses(String fields, String message) {
        assertThat(refusal("{" + CONNECTOR + ", " + fields + "}").findings())
                .singleElement()
                .satisfies(finding -> assertThat(finding.message()).contains(message));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\n'password': hunter2}", "{\n'password': 'hunter2", "{}\nhunter2", "{}\n{'hunter2': 1}"})
    void aSyntaxErrorGivesItsPlaceButNoText(String json) {
        assertThat(refusal(json)).hasMessageContaining("line 2, column").hasMessageNotContaining("hunter2");
    }

    @Test
    void limitsLieFarAboveRealUse() {
        String columns = IntStream.range(0, 20_000)
                .mapToObj(i -> "{'field_name': 'c" + i + "', 'algorithm_name': 'Text'}")
                .collect(Collectors.joining(","));
        Job job = parse("{" + CONNECTOR + ", 'data_info': [{'source': {'table_name': 't'}, 'masking_inventory': ["
                + columns + "]}]}");

        assertThat(job.dataInfo().get(0).maskingInventory()).hasSize(20_000);
        assertThat(refusal("{'description': " + "[".repeat(100_000))).hasMessageContaining("nested");
        assertThat(refusal("")).hasMessageContaining("no JSON object");
    }

    @Test
    void aDamagedFileIsRefusedOrReadsAsAJobThatCanBeWritten() throws IOException {
        String json = Files.readString(FULL_JOB);
        String inserts = "{}[]\",:\\%?@0-e \0";
        Random random = new Random(1);
        for (int i = 0; i < 2_000; i++) {
            int at = random.nextInt(json.length() - 3);
            String damaged = json.substring(0, at)
                    + inserts.charAt(random.nextInt(inserts.length()))
                    + json.substring(at + random.nextInt(3));
            Job job;
            try {
                job = JobFile.parse(damaged, folder, "job");
            } catch (Refusal refusal) {
                assertThat(refusal.findings()).isNotEmpty();
                continue;
            }
            assertThat(JobFile.parse(JobFile.toJson(job), folder, "job").dataInfo())
                    .isEqualTo(job.dataInfo());
        }
    }

    private Endpoint sqlite(String name) {
        return Endpoint.of("jdbc:sqlite:" + folder.resolve(name));
    }

    private Job parse(String json) {
        return JobFile.parse(json.replace('\'', '"'), folder, "job");
    }

    private Refusal refusal(String json) {
        return catchThrowableOfType(Refusal.class, () -> parse(json));
    }
}
