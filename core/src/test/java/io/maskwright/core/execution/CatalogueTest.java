package io.maskwright.core.execution;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.job.Approval;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.MariaServer;
import io.maskwright.core.testing.PostgresServer;
import io.maskwright.core.testing.TestJob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The algorithms that take parameters, in whole jobs. */
class CatalogueTest extends DatabaseTest {
    private static final String TOWNS = """
            CREATE TABLE person (id INTEGER PRIMARY KEY, town TEXT);
            INSERT INTO person VALUES (1, 'Zorblat'), (2, 'QUENMIRE');""";

    /** Each rule is a column, an algorithm and its parameters. */
    private static TestJob rules(TestJob job, String... rules) {
        return job.entry(Arrays.stream(rules)
                .map(rule -> "{field_name: '%s', algorithm_name: '%s', parameters: {%s}}"
                        .formatted((Object[]) (rule + " ").split(" ", 3)))
                .collect(joining(", ", "source: {table_name: 'person'}, masking_inventory: [", "]")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgresql", "mariadb"})
    void resultsArriveExactlyInTypedColumns(String server) {
        boolean postgres = server.equals("postgresql");
        Supplier<DatabaseUnderTest> databases = () -> postgres
                ? PostgresServer.shared().database()
                : MariaServer.shared().database();
        DatabaseUnderTest source = databases
                .get()
                .load((postgres ? "CREATE TYPE faith AS ENUM ('a', 'b', 'other');" : "")
                        + """
                CREATE TABLE person (id int PRIMARY KEY, pay decimal(6,2), steps smallint, age int, score decimal(4,1),
                    code bigint, born date, seen %s, gone date, faith %s NOT NULL, town varchar(4), login char(24) UNIQUE);
                INSERT INTO person VALUES
                    (1, 9999.99, 32767, 18, 5, 7, '1987-08-19', '1987-08-19 13:14:15.678', '2001-02-03', 'a', 'Bonn', 'ada');""".formatted(
                                        postgres ? "timestamp(3)" : "datetime(3)",
                                        postgres ? "faith" : "enum('a', 'b', 'other')"));
        DatabaseUnderTest target = databases.get();

        workbench.succeed(rules(
                workbench.job(source, target),
                "pay Round to: 100",
                "steps Round to: 1000",
                "age Bucket edges: [18, 20]",
                "score NumberRange min: 5, max: 5.1, decimals: 1",
                "code Pattern pattern: '0[78]'",
                "born DateRange min: '1987-08-19', max: '1987-08-20'",
                "seen DateBucket period: 'month', write: 'first'",
                "gone Constant",
                "faith Constant",
                "town City locale: 'de'",
                "login Hash"));

        assertThat(target.value("""
                SELECT count(*) FROM person WHERE pay = 9900 AND steps = 32000 AND age = 19 AND score = 5.1 AND code = 8
                    AND born = '1987-08-20' AND seen = '1987-08-01 00:00:00' AND gone = '1970-01-01' AND faith = 'other'
                    AND town <> 'Bonn' AND char_length(login) = 24""")).as(target.contents()).isEqualTo("1");
        assertThat(workbench.refuse(rules(
                        workbench.job(source, databases.get()),
                        "steps NumberRange max: 40000",
                        "login Hash length: 8")))
                .contains("person.steps", "to 32767", "person.login is unique");
    }

    @Test
    void aLookupFileLiesBesideItsJobAndItsContentCountsForApproval() throws IOException {
        Path file = rules(workbench.job(sqlite().load(TOWNS), sqlite()), "town Lookup file: 'towns.txt'")
                .file();
        Path towns = Files.writeString(file.resolveSibling("towns.txt"), "Genf\nBern\n");
        Approval approval = Approval.of(JobFile.read(file), "steward", Instant.EPOCH);

        Path moved = Files.createDirectory(file.resolveSibling("elsewhere")).resolve("job.json");
        Files.copy(file, moved);
        Files.writeString(moved.resolveSibling("towns.txt"), "Bern\r\nGenf");
        assertThat(Approval.stateOf(JobFile.read(moved).withApproval(approval))).isEqualTo(Approval.State.APPROVED);

        Files.writeString(towns, "Genf\nBasel\n");
        assertThat(Approval.stateOf(JobFile.read(file).withApproval(approval))).isEqualTo(Approval.State.VOID);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRunThatContinuesAfterItsLookupFileChangedUsesOnlyTheNewList(boolean staged) throws IOException {
        DatabaseUnderTest target = sqlite();
        TestJob job = rules(workbench.job(sqlite().load(TOWNS), target), "town Lookup file: 'towns.txt'")
                .set("after_sql: ['DELETE FROM nowhere']");
        if (staged) {
            job.set("mount: {path: '.'}");
        }
        Path towns = Files.writeString(job.file().resolveSibling("towns.txt"), "Genf\nBern\n");
        workbench.fail(job, RunOptions.DEFAULT);
        assertThat(target.query("SELECT upper(town) FROM person")).hasSize(2).isSubsetOf("GENF", "BERN");

        Files.writeString(towns, "Oslo\nBergen\n");
        workbench.succeed(job.set("after_sql: []"));

        assertThat(target.query("SELECT upper(town) FROM person")).hasSize(2).isSubsetOf("OSLO", "BERGEN");
    }
}
