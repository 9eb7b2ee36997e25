package io.maskwright.core.execution;

import static io.maskwright.core.testing.Workbench.loaded;
import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.job.RunOptions;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Progress;
import io.maskwright.core.workspace.Status;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;

/** Two joined tables in small units, and ways to stop a run on them halfway. */
public abstract class ClubTest extends DatabaseTest {

    protected static final String CLUB = """
            CREATE TABLE member (id integer PRIMARY KEY, number integer NOT NULL UNIQUE, surname text, joined text);
            CREATE TABLE visit (id integer PRIMARY KEY, number integer NOT NULL REFERENCES member (number), note text);
            CREATE INDEX visit_number ON visit (number);
            WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 6000)
            INSERT INTO member SELECT i, 1000 + i, 'Zorblat' || i, '2020-01-15' FROM n;
            INSERT INTO visit SELECT id, number, 'in clear' FROM member WHERE id <= 2000;
            """;
    protected static final String SPOIL = "UPDATE member SET joined = 'ask Quenmire' WHERE id = 5900;";
    protected static final String MEND = "UPDATE member SET joined = '2020-01-15' WHERE id = 5900;";

    /** What an uninterrupted run makes of a source's rows, for each class of tests. */
    private static final Map<List<Object>, Map<String, String>> UNINTERRUPTED = new HashMap<>();

    protected DatabaseUnderTest source;
    protected DatabaseUnderTest target;

    protected abstract DatabaseUnderTest database();

    @BeforeEach
    void createDatabases() {
        source = database().load(CLUB);
        target = database();
    }

    protected TestJob job(DatabaseUnderTest from, DatabaseUnderTest to) {
        return workbench
                .job(from, to)
                .mask("member.number=Scramble", "member.surname=LastName", "member.joined=DateShift")
                .entry("source: {table_name: 'member', unload_split: 10}, target: {stream_size: 4096}")
                .entry("source: {table_name: 'visit', unload_split: 4}, target: {stream_size: 4096}");
    }

    /** Slow enough to be caught halfway. */
    protected static TestJob slow(TestJob job) {
        return job.set("source_configs: {max_rows_per_second: 5000}");
    }

    protected static TestJob fast(TestJob job) {
        return job.set("source_configs: {}");
    }

    protected TestJob cancelledHalfway(TestJob job, RunOptions options) {
        Execution execution = workbench.interrupt(slow(job), options, loaded(3500), Run::cancel);
        assertThat(execution.status()).isEqualTo(Status.CANCELLED);
        assertThat(execution.restartable()).isTrue();
        fast(job).file();
        return job;
    }

    protected void assertSameAsUninterrupted(DatabaseUnderTest from) {
        assertThat(target.digest())
                .isEqualTo(UNINTERRUPTED.computeIfAbsent(
                        List.of(getClass(), from.digest()), first -> uninterrupted(from)));
        assertThat(target.structure()).isEqualTo(from.structure());
    }

    private Map<String, String> uninterrupted(DatabaseUnderTest from) {
        DatabaseUnderTest expected = database();
        try (Workbench other = new Workbench(folder)) {
            other.succeed(job(from, expected));
        }
        return expected.digest();
    }

    protected static long keptRows(Execution execution) {
        return execution.progress().tables().stream()
                .mapToLong(Progress.TableRows::keptRows)
                .sum();
    }
}
