package io.maskwright.core.execution;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.SqliteDatabaseUnderTest;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import io.maskwright.core.verification.Observation;
import io.maskwright.core.verification.Verification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Small hard databases, each a kind of fault that users of other tools have reported. */
class CasesTest extends DatabaseTest {
    private static final Path CASES = Path.of("src/test/resources/cases");
    private static final ObjectMapper JSON = new ObjectMapper();

    /** A case's five ways share its source, which each must leave as it was. */
    private static final Map<String, Original> ORIGINALS = new HashMap<>();

    @TempDir
    static Path sharedFolder;

    private record Original(DatabaseUnderTest database, Map<String, String> digest, List<String> structure) {
        Original(DatabaseUnderTest database) {
            this(database, database.digest(), database.structure());
        }
    }

    enum Way {
        EXISTING_TABLES,
        EMPTY_TARGET,
        OVER_A_CLONE,
        STAGED,
        IN_PLACE
    }

    static Stream<Arguments> cases() throws IOException {
        try (Stream<Path> folders = Files.list(CASES)) {
            return folders.map(path -> path.getFileName().toString()).sorted().toList().stream()
                    .flatMap(name -> Stream.of(Way.values()).map(way -> Arguments.of(name, way)));
        }
    }

    @ParameterizedTest(name = "{0} {1}")
    @MethodSource("cases")
    void holds(String name, Way way) throws IOException {
        JsonNode expected =
                JSON.readTree(CASES.resolve(name).resolve("case.json").toFile());
        String script = Files.readString(CASES.resolve(name).resolve("source.sql"));
        Supplier<DatabaseUnderTest> create = name.startsWith("sqlite")
                ? () -> new SqliteDatabaseUnderTest(sharedFolder)
                : name.startsWith("mariadb") ? this::mariadb : this::postgres;
        Original original = ORIGINALS.computeIfAbsent(
                name, first -> new Original(create.get().load(script)));
        DatabaseUnderTest source = original.database();
        DatabaseUnderTest target = create.get();
        if (way == Way.EXISTING_TABLES) {
            target.takeStructureOf(source);
        } else if (way == Way.OVER_A_CLONE || way == Way.IN_PLACE) {
            target.load(script + ";\nANALYZE;");
        }
        TestJob job = job(way == Way.IN_PLACE ? target : source, target, expected, way);
        RunOptions options = way == Way.IN_PLACE
                ? Workbench.IN_PLACE
                : way == Way.OVER_A_CLONE ? Workbench.REPLACE : RunOptions.DEFAULT;

        String[] secrets = texts(expected, "secrets").toArray(String[]::new);

        if (expected.has("refused")) {
            Map<String, String> targetBefore = target.digest();
            assertThat(workbench.refuse(job, options)).contains(texts(expected, "refused"));
            assertThat(target.digest()).isEqualTo(targetBefore);
        } else {
            long id = workbench.succeed(job, options).id();
            if (way == Way.EMPTY_TARGET || way == Way.IN_PLACE) {
                Verification verification = workbench.services().verify(id).execute();
                assertThat(verification.outcome())
                        .as("%s", verification.lines())
                        .isEqualTo(
                                way == Way.IN_PLACE
                                        ? Verification.Outcome.NOT_COMPARABLE
                                        : Verification.Outcome.PASSED);
                assertThat(verification.warnings())
                        .extracting(Observation::kind)
                        .doesNotContain(Observation.Kind.ALTERED);
            }
            if (way == Way.IN_PLACE) {
                target.load("DROP TABLE \"Restartability\"");
            }
            assertThat(target.structure()).isEqualTo(original.structure());
            assertThat(target.counts()).isEqualTo(source.counts());
            texts(expected, "same")
                    .forEach(sql -> assertThat(target.query(sql)).as(sql).isEqualTo(source.query(sql)));
            texts(expected, "true")
                    .forEach(sql -> assertThat(target.value(sql)).as(sql).isIn("t", "1"));
            assertFreeOf(target.contents(), secrets);
        }
        assertFreeOf(workbench.traces(), secrets);
        assertThat(source.digest()).isEqualTo(original.digest());
    }

    private TestJob job(DatabaseUnderTest source, DatabaseUnderTest target, JsonNode expected, Way way)
            throws IOException {
        TestJob job = workbench.job(source, target);
        for (JsonNode mask : expected.get("mask")) {
            ObjectNode entry = JSON.createObjectNode();
            entry.withObject("/source")
                    .put("table_name", mask.get("table").asText())
                    .put("schema_name", mask.path("schema").textValue());
            ObjectNode rule = entry.withArray("masking_inventory")
                    .addObject()
                    .put("field_name", mask.get("column").asText())
                    .put("algorithm_name", mask.get("algorithm").asText());
            Stream.of("date_format", "parameters").filter(mask::has).forEach(field -> rule.set(field, mask.get(field)));
            job.entry(entry);
        }
        return way == Way.STAGED ? job.set("mount: {path: '" + Files.createTempDirectory(folder, "mount") + "'}") : job;
    }

    private static List<String> texts(JsonNode node, String field) {
        return node.path(field).valueStream().map(JsonNode::asText).toList();
    }
}
