package io.maskwright.core.connector.postgresql;

import static io.maskwright.core.testing.Workbench.loaded;
import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.execution.RestartContract;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.PostgresServer;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Status;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class PostgresRestartTest extends RestartContract {
    @Override
    protected DatabaseUnderTest database() {
        return postgres();
    }

    private static void terminate(DatabaseUnderTest database) {
        assertThat(
                        database.query(
                                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND application_name LIKE 'maskwright%'"))
                .isNotEmpty();
    }

    @Test
    void aLostTargetConnectionIsRetriedUnderTheSameSnapshot() {
        Execution execution = workbench.interrupt(slow(job(source, target)), RunOptions.DEFAULT, loaded(2000), run -> {
            source.load("UPDATE member SET surname = 'Later'");
            terminate(target);
        });

        assertThat(execution.attempts())
                .as(workbench.said())
                .extracting(Execution.Attempt::status)
                .containsExactly(Status.SUCCEEDED);
        assertSameAsUninterrupted(database().load(CLUB));
    }

    @Test
    void aLostSnapshotStartsANewAttempt() {
        Execution execution = workbench.interrupt(slow(job(source, target)), RunOptions.DEFAULT, loaded(2000), run -> {
            source.load("UPDATE member SET surname = 'Later'");
            terminate(source);
        });

        assertThat(execution.attempts())
                .as(workbench.said())
                .extracting(Execution.Attempt::status)
                .containsExactly(Status.FAILED, Status.SUCCEEDED);
        assertSameAsUninterrupted(source);
    }

    @Test
    void aServerCrashIsSurvivedEvenByAnUnloggedTable() {
        source.load("ALTER TABLE visit SET UNLOGGED");
        try (PostgresServer server = PostgresServer.create()) {
            target = server.database();

            Execution execution =
                    workbench.interrupt(slow(job(source, target)), RunOptions.DEFAULT, loaded(5000), run -> {
                        server.crash();
                        server.start();
                    });

            assertThat(execution.status()).as(workbench.said()).isEqualTo(Status.SUCCEEDED);
            assertSameAsUninterrupted(source);
        }
    }

    /** The server undoes the last commits, and the pool has new connections before the run asks for one. */
    @Test
    void aCrashBetweenTwoStatementsDoesNotPassUnnoticed() {
        source.load("CREATE TABLE idle (doc text); INSERT INTO idle VALUES ('{}')");
        try (PostgresServer server = PostgresServer.create()) {
            server.admin("postgres", "ALTER SYSTEM SET wal_writer_delay = '10s'; SELECT pg_reload_conf()");
            target = server.database();
            TestJob job = job(source, target)
                    .entry(
                            "source: {table_name: 'idle'}, masking_inventory: [{field_name: 'doc', algorithm_name: 'Json', parameters: {paths: {'$.a': 'Email'}}}]");
            AtomicBoolean crashed = new AtomicBoolean();

            Execution execution = workbench
                    .services()
                    .run(job.file(), RunOptions.DEFAULT)
                    .execute(message -> {
                        // The run says this on its own thread, just after it has counted the target's rows.
                        if (message.contains("changed none") && !crashed.getAndSet(true)) {
                            server.kill();
                            server.start();
                            // The pool tests only connections that have been idle for half a second.
                            server.admin("postgres", "SELECT pg_sleep(0.5)");
                        }
                    });

            assertThat(execution.status()).as(execution.error()).isEqualTo(Status.SUCCEEDED);
            assertThat(workbench.services().executions().log(execution.id()).toString())
                    .contains("was lost. Trying again");
            assertThat(target.counts()).isEqualTo(source.counts());
            assertThat(target.structure()).isEqualTo(source.structure());
        }
    }

    @Test
    void cancelStopsAStatementOnTheServer() {
        TestJob job = job(source, target).set("after_sql: ['SELECT pg_sleep(600)']");
        String sleepers =
                "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'";

        Execution execution = workbench.interrupt(
                job,
                RunOptions.DEFAULT,
                progress -> !target.query(sleepers).isEmpty(),
                run -> workbench.services().cancel(1));

        assertThat(execution.status()).isEqualTo(Status.CANCELLED);
        workbench.succeed(job.set("after_sql: []"));
        assertThat(target.query(sleepers)).isEmpty();
    }

    @Test
    void inPlaceRedoesATableThatIsWrittenBetweenItsReadAndItsSwap() {
        target.load(CLUB);
        String late = "INSERT INTO member VALUES (9000, 77, 'Late', NULL)";

        Execution execution = workbench.interrupt(
                slow(job(target, target)), Workbench.IN_PLACE, loaded(3000), run -> target.load(late));

        assertThat(execution.status()).as(workbench.said()).isEqualTo(Status.SUCCEEDED);
        target.load("DROP TABLE \"Restartability\"");
        assertSameAsUninterrupted(source.load(late));
    }
}
