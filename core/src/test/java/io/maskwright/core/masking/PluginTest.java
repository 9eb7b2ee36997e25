package io.maskwright.core.masking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.PluginJar;
import io.maskwright.core.testing.TestJob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginTest extends DatabaseTest {
    private static final String SOURCE = """
            import io.maskwright.core.masking.*;
            import java.util.List;

            public class Badge implements CustomAlgorithm {
                public String name() { return "%s"; }
                public String description() { return "Makes a badge number"; }
                public String keeps() { return "Nothing"; }
                public List<Parameter> parameters() { return List.of(Parameter.text("prefix", "Its start", "B-")); }
                public String mask(String value, Context context) {
                    return switch (value) {
                        case "Quenmire throws" -> throw new IllegalStateException(value);
                        case "Quenmire errs" -> throw new AssertionError(value);
                        case "Quenmire stays" -> value.toUpperCase();
                        case "Quenmire is wrapped" -> "<" + value + ">";
                        case "Quenmire is lost" -> null;
                        case "Quenmire grows" -> "x".repeat(41);
                        default -> context.parameter("prefix") + context.pick(value, 1_000_000);
                    };
                }
            }""";

    @TempDir
    static Path built;

    @BeforeAll
    static void buildJars() throws Exception {
        PluginJar.build("Badge", SOURCE.formatted("Badge"), built, built.resolve("badge.jar"));
        PluginJar.build("Badge", SOURCE.formatted("Email"), built, built.resolve("impostor.jar"));
    }

    private Path install(String jar) throws IOException {
        Path jars = Files.createDirectories(
                workbench.services().workspace().folder().resolve("algorithms"));
        return Files.copy(built.resolve(jar), jars.resolve(jar));
    }

    @AfterEach
    void unload() {
        Plugins.useWorkspace(built);
    }

    @Test
    void aJarsAlgorithmMasksAJobAndItsFailureLeavesNoTrace() throws IOException {
        install("badge.jar");
        DatabaseUnderTest source = sqlite().load("""
                CREATE TABLE staff (id INTEGER PRIMARY KEY, badge TEXT);
                INSERT INTO staff VALUES (1, 'Zorblat'), (2, 'Zorblat'), (3, NULL), (4, ''), (5, 'Quenmire throws');""");
        DatabaseUnderTest target = sqlite();
        TestJob job = workbench
                .job(source, target)
                .entry(
                        "source: {table_name: 'staff'}, masking_inventory: [{field_name: 'badge', algorithm_name: 'Badge', parameters: {prefix: 'S'}}]");

        assertThat(workbench.refuse(job)).contains("staff.badge", "id = 5", "throw java.lang.IllegalStateException");
        source.load("DELETE FROM staff WHERE id = 5");
        workbench.succeed(job);

        assertThat(target.query("SELECT DISTINCT badge FROM staff WHERE id < 3"))
                .singleElement()
                .asString()
                .matches("S\\d+");
        assertThat(target.value("SELECT count(*) FROM staff WHERE badge IS NULL OR badge = ''"))
                .isEqualTo("2");
        assertFreeOf(workbench.traces() + target.contents(), "Zorblat", "Quenmire");
    }

    @Test
    void noResultThatGivesItsValueAwayOrDoesNotFitIsWritten() throws IOException {
        install("badge.jar");
        Column column = Column.of("Badge").ofLength(40);
        Stream.of("throws", "errs", "stays", "is wrapped", "is lost", "grows")
                .forEach(fault -> column.assertRejects("Quenmire " + fault));
        assertThat(column.apply(MaskingKey.parse("ab".repeat(32)), List.of("Ada")))
                .doesNotContain(column.apply("Ada"));
        assertThat(Algorithms.of(column.mask()).mayCollide(column.mask(), column.shape()))
                .isTrue();
    }

    @Test
    void anotherJarIsAnotherMask() throws IOException {
        install("badge.jar");
        Column column = Column.of("Badge");
        Column nested = Column.with("Json", "paths", "{\"$.badge\": \"Badge\"}");
        for (Column using : List.of(column, nested)) {
            assertThat(using.mask().meaning().get("jar of Badge")).hasSize(64);
            Mask planned = using.mask().withContents(Map.of("jar of Badge", "0".repeat(64)));
            assertThatThrownBy(new Column(planned, using.shape())::masker).hasMessageContaining("Put the same jar");
        }
    }

    @Test
    void aBrokenJarIsNamedAndStopsNoOther() throws IOException {
        Files.writeString(install("badge.jar").resolveSibling("broken.jar"), "not a jar");
        install("impostor.jar");
        assertThat(Algorithms.all().stream().map(Algorithm::name)).containsOnlyOnce("Badge", "Email");
        assertThatThrownBy(() -> Column.of("Ticket"))
                .hasMessageContainingAll("broken.jar holds no algorithm", "\"Email\", which is taken");
    }
}
