package io.maskwright.core.execution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.library.Engine;
import io.maskwright.core.library.Engines;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What Spark cannot do safely is refused before it starts, so these need no add-on. */
class SparkChecksTest extends DatabaseTest {
    private static final String TABLE = "CREATE TABLE t (id int PRIMARY KEY); INSERT INTO t VALUES (1);";
    private static final String LOCAL = "engines: [{type: 'SPARK', master: 'local[2]'}]";

    @Test
    void settingsThatWouldBreakAPromiseAreAllNamed() {
        DatabaseUnderTest source = postgres().load(TABLE);
        DatabaseUnderTest target = postgres();
        TestJob job = workbench.job(source, target).set("""
                engines: [{type: 'SPARK', master: 'local[2]'}, {type: 'SPARK', master: 'local[1]'}], mount: {path: '.'},
                subset: [{table_name: 't', percent: 50}], target_configs: {max_concurrent_target_connection: 1}""");

        assertThat(workbench.refuse(job, Workbench.mode(RunOptions.Mode.OFF)))
                .contains(
                        "one Spark cluster",
                        "Remove the job's mount",
                        "subset's rows",
                        "limits to 2",
                        "could double rows");
        assertThat(workbench.refuse(workbench.job(source, source).set(LOCAL), Workbench.IN_PLACE))
                .contains("does not mask in place");
        assertThat(workbench.refuse(workbench.job(source, target).set(LOCAL))).contains("scripts/add-spark");
        assertThat(target.tables()).isEmpty();
    }

    @Test
    void databasesThatComputersCannotShareAreRefused() {
        assertThat(workbench.refuse(
                        workbench.job(sqlite().load(TABLE), sqlite()).set(LOCAL)))
                .contains("a SQLite source cannot share", "cannot load a SQLite target");
    }

    /** The refusal comes before any name is looked up. */
    @Test
    void aClusterOnOtherComputersNeedsItsSecret() {
        Engines engines = workbench.services().library().engines();
        Engine open = new Engine("open", "SPARK", Map.of("master", "spark://master.invalid:7077"));

        assertThatThrownBy(() -> engines.kindOf(open).test(open, new Cancellation()))
                .hasMessageContaining("spark.authenticate.secret");
    }
}
