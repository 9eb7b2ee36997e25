package io.maskwright.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.maskwright.core.execution.Run;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.DemandingMasks;
import io.maskwright.core.testing.PostgresServer;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Progress;
import io.maskwright.core.workspace.Status;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Starting Spark takes seconds, so each run checks several things. */
class SparkTest {
    private static final String PASSWORD = "right-horse";
    private static final String PEOPLE = """
            CREATE TABLE person (id int PRIMARY KEY, email varchar(80) UNIQUE, code text, born text);
            CREATE TABLE visit (person int REFERENCES person, note text);
            INSERT INTO person SELECT i, 'quillon' || i || '@corp.test', left((i::bigint * i * 7919)::text, 1 + i % 12), '1980-02-03'
              FROM generate_series(1, 60000) i;
            INSERT INTO visit SELECT i, 'quillon was here' FROM generate_series(1, 1000) i;
            UPDATE person SET born = 'quillon day' WHERE id IN (50001, 59999);
            """;

    @TempDir
    Path folder;

    private Workbench workbench;
    private Path events;
    private DatabaseUnderTest source;

    @BeforeEach
    void prepare() throws Exception {
        events = Files.createDirectory(folder.resolve("events"));
        Path settings = Files.createDirectory(folder.resolve("settings"));
        // The event log holds all that Spark's pages show. Every task that finds a free core gets a speculative twin.
        Files.writeString(
                settings.resolve("spark-defaults.conf"), """
                spark.eventLog.enabled true
                spark.eventLog.compress false
                spark.eventLog.dir %s
                spark.executor.extraJavaOptions %s
                spark.speculation true
                spark.speculation.task.duration.threshold 100ms
                spark.speculation.efficiency.enabled false
                """.formatted(events.toUri(), StandaloneCluster.QUICK));
        workbench = new Workbench(
                folder,
                Map.of(
                        "MASKWRIGHT_SPARK",
                        StandaloneCluster.ADD_ON.toString(),
                        "SPARK_CONF_DIR",
                        settings.toString(),
                        "SPARK_LOCAL_IP",
                        "127.0.0.1",
                        "DATABASE_PASSWORD",
                        PASSWORD,
                        "CLUSTER_SECRET",
                        StandaloneCluster.SECRET));
        source = PostgresServer.shared().database().load(PEOPLE + DemandingMasks.TABLE);
        DemandingMasks.addPlugin(workbench.services().workspace().folder(), folder);
    }

    @AfterEach
    void close() {
        workbench.close();
    }

    @Test
    void aClusterThatLosesAWorkerGivesThisComputersResult() throws Exception {
        DatabaseUnderTest target = PostgresServer.shared().database();
        DatabaseUnderTest expected = PostgresServer.shared().database();
        try (StandaloneCluster cluster = new StandaloneCluster(folder.resolve("cluster"))) {
            workbench.succeed(job(expected, "null"));
            cluster.awaitMaster();
            Process doomed = cluster.startWorker("localhost");
            cluster.startWorker("127.0.0.1");
            List.of("localhost", "127.0.0.1").forEach(cluster::awaitWorker);
            target.takeStructureOf(source);
            TestJob job = job(target, "null")
                    .set(
                            "table_order: 'listed', engines: [{type: 'SPARK', master: '%s', password_from: 'env:CLUSTER_SECRET', executor_memory: '512m'}]"
                                    .formatted(cluster.master()));

            Execution execution = runPastGates(job, target, doomed);

            assertThat(execution.status()).as(workbench.said()).isEqualTo(Status.SUCCEEDED);
            assertThat(target.digest()).isEqualTo(expected.digest());
            assertThat(target.structure()).isEqualTo(expected.structure());
            assertThat(execution.progress().tables())
                    .extracting(Progress.TableRows::loadedRows)
                    .containsExactly(1000L, 60000L, 2L);
            assertThat(execution.progress().tables().get(1).nonConformant()).isEqualTo(Map.of("born", 2L));
            String shown = Workbench.filesIn(events, file -> true);
            assertThat(Stream.of("\"Speculative\":true", "ExecutorLostFailure", "Copy public.person"))
                    .allMatch(shown::contains);
            assertThat(workbench.said()).contains("Spark tries again");
            assertThat(cluster.logs()).contains("Running task");
            assertNoSecretIn(shown + cluster.logs() + workbench.traces());
        }
    }

    /**
     * A CHECK that waits for the test's lock holds the tasks in mid-unit. The first table is let go once a speculative
     * twin waits behind its task; the second once a worker has been killed, a connection cut and the source changed.
     */
    private Execution runPastGates(TestJob job, DatabaseUnderTest target, Process doomed) throws Exception {
        target.load("""
                CREATE FUNCTION gate(number int, shut boolean) RETURNS boolean LANGUAGE plpgsql AS $$ BEGIN
                  IF shut AND current_query() LIKE 'COPY%' THEN
                    WHILE NOT pg_try_advisory_xact_lock_shared(number) LOOP PERFORM pg_sleep(0.05); END LOOP;
                  END IF;
                  RETURN true; END $$;
                ALTER TABLE visit ADD CONSTRAINT gate CHECK (public.gate(1, person = 500));
                ALTER TABLE person ADD CONSTRAINT gate CHECK (public.gate(2, id > 10000 AND id % 10000 = 7000));
                """);
        Run run = workbench.services().run(job.file(), RunOptions.DEFAULT);
        try (Connection keeper = target.connect();
                Statement gates = keeper.createStatement()) {
            gates.execute("SELECT pg_advisory_lock(1), pg_advisory_lock(2)");
            CompletableFuture<Execution> running = CompletableFuture.supplyAsync(() -> workbench.execute(run));
            awaitSessions(
                    running, target, "wait_event = 'transactionid' AND query LIKE 'INSERT INTO%Restartability%'", 1);
            gates.execute("SELECT pg_advisory_unlock(1)");
            awaitSessions(running, target, "wait_event = 'PgSleep' AND query LIKE 'COPY%\"public\".\"person\"%'", 2);
            StandaloneCluster.kill(doomed);
            // The other worker lives, but its task loses the target.
            target.query(
                    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'COPY%'");
            source.load("UPDATE person SET code = 'changed' WHERE id > 59000; DELETE FROM person WHERE id = 45000");
            gates.execute("SELECT pg_advisory_unlock(2)");
            return running.get();
        } finally {
            run.cancel();
            target.load("DROP FUNCTION gate CASCADE");
        }
    }

    private void awaitSessions(Future<Execution> running, DatabaseUnderTest target, String condition, int count)
            throws Exception {
        String query = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND " + condition;
        await().atMost(Duration.ofMinutes(3))
                .pollInterval(Duration.ofMillis(200))
                .until(() -> running.isDone() || target.value(query).equals("" + count));
        assertThat(running.isDone() ? running.get() : null).as(workbench.said()).isNull();
    }

    @Test
    void aBadValueFailsItsTableUnquotedAndThisComputerContinuesFromSparksUnits() {
        DatabaseUnderTest target = PostgresServer.shared().database();
        TestJob job = job(target, "fail")
                .set(
                        "engines: [{type: 'SPARK', master: 'local[8]'}], source_configs: {max_concurrent_source_connection: 2}");

        assertThat(workbench.fail(job, RunOptions.DEFAULT)).contains("person.born", "id = 50001");
        assertNoSecretIn(Workbench.filesIn(events, file -> true) + workbench.traces());

        source.load("UPDATE person SET born = '1980-02-03' WHERE id IN (50001, 59999)");
        job.set("engines: []").file();
        workbench.restart();
        assertThat(workbench.said()).contains("Keeping 51,001 rows");
        DatabaseUnderTest expected = PostgresServer.shared().database();
        workbench.succeed(job(expected, "fail"));
        assertThat(target.digest()).isEqualTo(expected.digest());
    }

    private static void assertNoSecretIn(String text) {
        String emailKey =
                HexFormat.of().formatHex(MaskingKey.parse(Workbench.KEY).derive("algorithm/Email/1/address"));
        assertThat(Stream.of(PASSWORD, StandaloneCluster.SECRET, Workbench.KEY, emailKey, "quillon")
                        .filter(text::contains))
                .isEmpty();
    }

    private TestJob job(DatabaseUnderTest target, String onNonConformant) {
        return DemandingMasks.on(workbench
                .job(source.url().replace("steward", "guarded"), target.url())
                .login("source", "password_from: 'env:DATABASE_PASSWORD'")
                .mask("visit.note=Text")
                .entry("""
                        source: {table_name: 'person', unload_split: 6, filter_key: 'id'}, masking_inventory: [
                          {field_name: 'email', algorithm_name: 'Email'}, {field_name: 'code', algorithm_name: 'Scramble'},
                          {field_name: 'born', algorithm_name: 'DateShift', date_format: 'yyyy-MM-dd', on_non_conformant: '%s'}]""".formatted(onNonConformant)));
    }
}
