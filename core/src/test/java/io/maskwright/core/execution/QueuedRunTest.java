package io.maskwright.core.execution;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.job.MaskingLimits;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Executions;
import io.maskwright.core.workspace.Status;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class QueuedRunTest extends DatabaseTest {
    private static final String PEOPLE = """
            CREATE TABLE person (id INTEGER PRIMARY KEY, name TEXT);
            WITH RECURSIVE ids (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM ids WHERE id < 3000)
            INSERT INTO person SELECT id, 'Name' || id FROM ids""";
    private static final RunOptions AFRESH = Workbench.mode(RunOptions.Mode.CLEAN);

    private DatabaseUnderTest target;
    private TestJob job;

    @BeforeEach
    void makeJob() {
        target = sqlite();
        job = workbench.job(sqlite().load(PEOPLE), target).mask("person.name=FirstName");
    }

    @Test
    void keepsTheIdThatItWasQueuedUnder() {
        Run run = workbench.services().run(job.file(), AFRESH);
        Execution queued = run.enqueue();
        assertThat(executions().get(queued.id()).status()).isEqualTo(Status.RUNNING);

        assertThat(workbench.execute(run).status()).isEqualTo(Status.SUCCEEDED);

        assertThat(executions().list()).extracting(Execution::id).containsExactly(queued.id());
        assertThat(target.value("SELECT count(*) FROM person")).isEqualTo("3000");
    }

    @Test
    void aRefusalEndsItAndLeavesTheUnfinishedExecutionRestartable() {
        Execution unfinished = interrupted();
        Run run = workbench.services().run(job.set("key_fingerprint: 'other'").file(), AFRESH);
        run.enqueue();

        Execution refused = workbench.execute(run);

        assertThat(refused.status()).isEqualTo(Status.FAILED);
        assertThat(refused.error()).contains("masking key", "has not changed the target");
        job.set("key_fingerprint: null").file();
        Run restart = workbench.services().restart(unfinished.id(), List.of());
        restart.enqueue();
        assertThat(workbench.execute(restart))
                .extracting(Execution::id, Execution::status)
                .containsExactly(unfinished.id(), Status.SUCCEEDED);
        assertThat(workbench.said()).contains("Continuing the unfinished execution " + unfinished.id());
        assertThat(target.value("SELECT count(*) FROM person")).isEqualTo("3000");
    }

    @Test
    void oneThatNeverLeftTheQueueIsRestartedAsItWasAsked() {
        workbench.succeed(job);
        Run run = workbench.services().run(job.set("replace_target: true").file(), AFRESH);
        long id = run.enqueue().id();
        run.withdraw(Status.FAILED, "The server stopped.");
        target.load("DELETE FROM person");

        assertThat(workbench.restart())
                .extracting(Execution::id, Execution::status)
                .containsExactly(id, Status.SUCCEEDED);
        assertThat(target.value("SELECT count(*) FROM person")).isEqualTo("3000");
    }

    @Test
    void aQueuedRestartFailsIfTheJobHasRunSince() {
        Run restart = workbench.services().restart(interrupted().id(), List.of());
        restart.enqueue();
        long later = workbench.succeed(job, AFRESH).id();

        Execution ended = workbench.execute(restart);

        assertThat(ended.error()).contains("has run since, as execution " + later);
        assertThat(ended.restartable()).isFalse();
    }

    @Test
    void theLimitsOfAJobShrinkItsBatches() {
        assertThat(interrupted().progress().tables().get(0).unloadedRows()).isBetween(1L, 1_000L);
        assertThat(new MaskingLimits(1, null).batchBytes(1 << 20, 4, 10)).isEqualTo(32 << 10);
        assertThat(new MaskingLimits(1024, 10_000).batchBytes(65_536, 30, 42)).isEqualTo(65_536);
    }

    /** Without the row limit, the first batch would hold every row. */
    private Execution interrupted() {
        job.set("source_configs: {max_rows_per_second: 1}, masking_job_config: {stream_row_limit: 5}");
        Execution ended = workbench.interrupt(
                job,
                RunOptions.DEFAULT,
                progress -> progress.tables().stream().anyMatch(table -> table.unloadedRows() > 0),
                Run::cancel);
        job.set("source_configs: {}, masking_job_config: {}").file();
        return ended;
    }

    private Executions executions() {
        return workbench.services().executions();
    }
}
