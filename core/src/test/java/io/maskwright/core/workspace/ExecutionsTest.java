package io.maskwright.core.workspace;

import static io.maskwright.core.workspace.Fixtures.progress;
import static io.maskwright.core.workspace.Fixtures.request;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.maskwright.core.job.Job;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.problem.UsageException;
import io.maskwright.core.workspace.Execution.Attempt;
import io.maskwright.core.workspace.Progress.Stage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExecutionsTest {
    @TempDir
    Path home;

    private Workspace workspace;
    private Executions executions;

    @BeforeEach
    void open() {
        workspace = Fixtures.open(home);
        executions = workspace.executions();
    }

    @AfterEach
    void close() {
        workspace.close();
    }

    @Test
    void recordsARunFromBeginToFinish() {
        try (ActiveExecution active = executions.begin("token", request("crm"))) {
            long id = active.id();
            active.log("one");
            active.log("two");
            active.save(progress(Stage.COPYING));
            assertThat(executions.get(id).status()).isEqualTo(Status.RUNNING);
            assertThat(executions.get(id)).isEqualTo(active.view(progress(Stage.COPYING)));

            active.nextAttempt("The snapshot was lost.");
            Execution finished = active.finish(Status.SUCCEEDED, null, progress(Stage.DONE));
            active.save(progress(Stage.COPYING));

            assertThat(finished.attempts())
                    .extracting(Attempt::number, Attempt::status, Attempt::error)
                    .containsExactly(
                            tuple(1, Status.FAILED, "The snapshot was lost."), tuple(2, Status.SUCCEEDED, null));
            assertThat(finished.restartable()).isFalse();
            assertThat(executions.byToken("token")).contains(finished);
            assertThat(executions.latest(request("crm").job())).contains(finished);
            assertThat(executions.token(id)).isEqualTo("token");
            assertThat(executions.request(id)).isEqualTo(request("crm"));
            assertThat(executions.log(id)).extracting(LogLine::text).containsExactly("one", "two");
        }
    }

    @Test
    void anySeriesOfSavesReadsBackAsTheLast() {
        Random random = new Random(3);
        try (ActiveExecution active = executions.begin("token", request("crm"))) {
            for (int i = 0; i < 100; i++) {
                Progress progress = progress(random.ints(random.nextInt(6), 0, 3)
                        .mapToObj(stage -> Stage.values()[stage])
                        .toArray(Stage[]::new));
                active.save(progress);
                assertThat(executions.get(active.id()).progress()).isEqualTo(progress);
            }
        }
    }

    @Test
    void aSaveWritesOnlyWhatChanged() throws IOException {
        Stage[] stages = new Stage[2_000];
        Arrays.fill(stages, Stage.WAITING);
        try (ActiveExecution active = executions.begin("token", request("crm"))) {
            active.save(progress(stages));
            Path wal = home.resolve("workspace.db-wal");
            long before = Files.size(wal);
            stages[700] = Stage.COPYING;
            active.save(progress(stages));

            assertThat(Files.size(wal) - before).isBetween(1L, 30_000L);
        }
    }

    @Test
    void onlyTheNewestUncleanedExecutionOfAJobIsRestartable() {
        long first = fail("crm");
        long other = fail("billing");
        long second = fail("crm");

        assertThat(executions.list())
                .extracting(Execution::id, Execution::restartable)
                .containsExactly(tuple(second, true), tuple(other, true), tuple(first, false));
        assertThat(executions.get(first).jobId())
                .isEqualTo(executions.get(second).jobId())
                .isNotEqualTo(executions.get(other).jobId());
        executions.markCleaned(second);
        assertThat(executions.latestRestartable()).map(Execution::id).contains(other);
    }

    @Test
    void aListedExecutionHasItsTablesEvenAfterTheWorkspaceIsClosed() {
        fail("billing");
        Execution newest = executions.get(fail("crm"));
        List<Execution> listed = executions.list(1);
        workspace.close();

        assertThat(listed).containsExactly(newest);
    }

    @Test
    void resumingAddsAnAttemptAndReplacesTheRequest() {
        long id = fail("crm");
        Request redo = new Request(
                request("crm").job(),
                null,
                new RunOptions(null, true, false, RunOptions.Mode.CONTINUE, List.of("b", "a")));

        try (ActiveExecution active = executions.resume(id, redo)) {
            assertThatThrownBy(() -> executions.resume(id, request("crm"))).isInstanceOf(Refusal.class);
            assertThat(executions.request(id)).isEqualTo(redo);
            assertThat(executions.get(id).error()).isNull();
            assertThat(executions.get(id).attempts())
                    .extracting(Attempt::status)
                    .containsExactly(Status.FAILED, Status.RUNNING);
            active.markTargetComplete();
            active.clearTargetComplete();
            assertThat(executions.targetComplete(id)).isFalse();
        }
    }

    @Test
    void aCancelReachesTheRunAndDoesNotOutliveIt() {
        long id;
        try (ActiveExecution active = executions.begin("token", request("crm"));
                Workspace other = Fixtures.open(home)) {
            id = active.id();
            assertThat(active.cancelRequested()).isFalse();
            other.executions().requestCancel(id);
            active.nextAttempt("lost");
            assertThat(active.cancelRequested()).isTrue();
            assertThat(active.view(Progress.NONE).status()).isEqualTo(Status.CANCEL_INITIATED);
            assertThat(active.finish(Status.CANCELLED, null, Progress.NONE).restartable())
                    .isTrue();
        }
        assertThatThrownBy(() -> executions.requestCancel(id)).isInstanceOf(UsageException.class);
        try (ActiveExecution active = executions.resume(id, request("crm"))) {
            assertThat(active.cancelRequested()).isFalse();
        }
    }

    @Test
    void aReaderNeverTakesAnOrderlyFinishForADeath() {
        CompletableFuture<Void> runs = CompletableFuture.runAsync(() -> {
            for (int i = 0; i < 100; i++) {
                try (ActiveExecution active = executions.begin("token" + i, request("crm"))) {
                    active.finish(Status.SUCCEEDED, null, Progress.NONE);
                }
            }
        });
        try (Workspace reader = Fixtures.open(home)) {
            while (!runs.isDone()) {
                assertThat(reader.executions().list(1)).noneMatch(seen -> seen.status() == Status.FAILED);
            }
        }
        runs.join();
    }

    @Test
    void storesNoPasswordAndIdentifiesTheJobWithoutIt() throws IOException {
        String url = "jdbc:postgresql://db/crm?user=me&password=";
        Job job = request("crm").job().withTarget("jdbc:postgresql://other/crm?password=hunter2");
        RunOptions options = new RunOptions(url + "hunter2", false, false, RunOptions.Mode.AUTO, List.of());
        executions.begin("token", new Request(job, null, options)).close();

        assertThat(executions.latest(job.withTarget(url + "changed"))).isPresent();
        assertThat(executions.latest(job)).isEmpty();
        workspace.close();
        try (Stream<Path> files = Files.list(home)) {
            assertThat(files)
                    .allSatisfy(file -> assertThat(file)
                            .content(StandardCharsets.ISO_8859_1)
                            .doesNotContain("hunter2"));
        }
    }

    @Test
    void anUnknownIdIsWrongUsage() {
        fail("crm");

        assertThatThrownBy(() -> executions.get(9)).isInstanceOf(UsageException.class);
        assertThatThrownBy(() -> executions.log(9)).isInstanceOf(UsageException.class);
        assertThatThrownBy(() -> executions.resume(9, request("crm"))).isInstanceOf(UsageException.class);
    }

    private long fail(String job) {
        try (ActiveExecution active = executions.begin(job + executions.list().size(), request(job))) {
            return active.finish(Status.FAILED, "It broke.", progress(Stage.FAILED))
                    .id();
        }
    }
}
