package io.maskwright.core.execution;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.job.RunOptions;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import io.maskwright.core.workspace.Execution;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NonConformantTest extends DatabaseTest {
    private static final String PEOPLE = """
            CREATE TABLE person (id INTEGER PRIMARY KEY, phone TEXT, born TEXT NOT NULL);
            WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3000)
            INSERT INTO person SELECT i, CASE WHEN i % 100 = 0 THEN 'ask Zorblat' ELSE '212-555-' || (1000 + i) END,
                CASE i WHEN 7 THEN '???' WHEN 8 THEN '0' WHEN 2900 THEN 'Quenmire' ELSE '1990-01-02' END FROM n;""";

    private static TestJob rule(TestJob job, String table, String column, String algorithm, String choice) {
        return job.set("verify: true")
                .entry(
                        "source: {table_name: '%s', unload_split: 6}, masking_inventory: [{field_name: '%s', algorithm_name: '%s', on_non_conformant: '%s'}]"
                                .formatted(table, column, algorithm, choice));
    }

    private TestJob job(DatabaseUnderTest source, DatabaseUnderTest target) {
        return rule(
                rule(workbench.job(source, target), "person", "phone", "Phone", "null"),
                "person",
                "born",
                "DateShift",
                "scramble");
    }

    private static Map<String, Long> counts(Execution execution) {
        return execution.progress().tables().get(0).nonConformant();
    }

    @Test
    void theyBecomeNullOrAreScrambledAndTheOthersMaskAsEver() {
        DatabaseUnderTest source = sqlite().load(PEOPLE);
        DatabaseUnderTest target = sqlite();
        DatabaseUnderTest plain = sqlite();

        Execution execution = workbench.succeed(job(source, target));

        assertThat(counts(execution)).isEqualTo(Map.of("phone", 30L, "born", 3L));
        assertThat(workbench.said())
                .contains("30 values of person.phone did not conform to Phone and became NULL.")
                .contains("3 values of person.born did not conform to DateShift and were scrambled.");
        assertThat(target.value("SELECT count(*) FROM person WHERE phone IS NULL"))
                .isEqualTo("30");
        assertThat(target.query("SELECT born FROM person WHERE id IN (7, 8)")).containsExactly("xxx", "1");
        assertFreeOf(workbench.traces() + target.contents(), "Zorblat", "Quenmire");

        source.load("DELETE FROM person WHERE id % 100 = 0 OR id IN (7, 8)");
        workbench.succeed(workbench.job(source, plain).mask("person.phone=Phone", "person.born=DateShift"));
        assertThat(target.query("SELECT * FROM person WHERE id % 100 <> 0 AND id NOT IN (7, 8)"))
                .isEqualTo(plain.query("SELECT * FROM person"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRestartCountsEachValueOnce(boolean staged) {
        DatabaseUnderTest source = sqlite().load(PEOPLE);
        TestJob job = job(source, sqlite()).set("after_sql: ['DELETE FROM nowhere']");
        if (staged) {
            job.set("mount: {path: '.'}");
        }
        workbench.fail(job, RunOptions.DEFAULT);

        job.set("after_sql: []").file();
        Execution restarted = workbench.restart();

        assertThat(restarted.progress().tables().get(0).keptRows()).isEqualTo(3000);
        assertThat(counts(restarted)).isEqualTo(Map.of("phone", 30L, "born", 3L));
    }

    @Test
    void theRehearsalOfARunInPlaceIsNotCounted() {
        DatabaseUnderTest source = sqlite().load(PEOPLE);

        assertThat(counts(workbench.succeed(job(source, source), Workbench.IN_PLACE)))
                .isEqualTo(Map.of("phone", 30L, "born", 3L));
    }

    @Test
    void aMaskThatOverflowsItsColumnIsDealtWithToo() {
        DatabaseUnderTest source = postgres()
                .load(
                        "CREATE TABLE person (phone int); INSERT INTO person SELECT generate_series(2125550100, 2125550199)");
        DatabaseUnderTest target = postgres();

        Execution execution =
                workbench.succeed(rule(workbench.job(source, target), "person", "phone", "Phone", "scramble"));

        assertThat(counts(execution).get("phone")).isGreaterThan(50);
        assertThat(target.value("SELECT count(*) FROM person WHERE phone NOT BETWEEN 2125550100 AND 2125550199"))
                .isEqualTo("100");
    }

    @Test
    void whatCannotWorkIsRefusedBeforehand() {
        DatabaseUnderTest source = postgres().load("""
                CREATE TABLE person (ssn text UNIQUE, born date, phone text NOT NULL);
                CREATE TABLE visit (ssn text REFERENCES person (ssn));""");
        TestJob job = workbench.job(source, postgres());
        rule(job, "person", "ssn", "Ssn", "null");
        rule(job, "person", "born", "DateShift", "scramble");
        rule(job, "person", "phone", "Phone", "null");

        assertThat(workbench.refuse(job))
                .containsPattern("person.ssn cannot .* joined by keys")
                .containsPattern("person.born cannot .* cannot hold a scrambled value")
                .containsPattern("person.phone cannot .* NOT NULL");
    }
}
