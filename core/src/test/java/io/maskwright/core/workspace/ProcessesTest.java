package io.maskwright.core.workspace;

import static io.maskwright.core.workspace.Fixtures.open;
import static io.maskwright.core.workspace.Fixtures.request;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.problem.Refusal;
import io.maskwright.core.workspace.Progress.Stage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** File locks behave differently between processes than within one, so these tests start real ones. */
class ProcessesTest {
    @TempDir
    Path home;

    private final List<Process> children = new ArrayList<>();

    /** Begins an execution, prints the key, and then lists executions until it or the test is killed. */
    static final class Runner {
        public static void main(String[] arguments) {
            Workspace workspace = open(Path.of(arguments[0]));
            String key = Fixtures.key(workspace);
            ActiveExecution active = workspace.executions().begin(arguments[1], request(arguments[1]));
            active.save(Fixtures.progress(Stage.DONE, Stage.COPYING, Stage.WAITING));
            active.markTargetComplete();
            try (Workspace second = open(workspace.folder())) {
                second.executions().list();
            }
            System.out.println(key);
            while (ProcessHandle.current()
                    .parent()
                    .filter(parent -> parent.pid() == Long.parseLong(arguments[2]))
                    .isPresent()) {
                workspace.executions().list();
            }
        }
    }

    @AfterEach
    void killChildren() throws InterruptedException {
        for (Process child : children) {
            child.destroyForcibly().waitFor();
        }
    }

    @Test
    void aKilledExecutionReadsAsFailedAndResumesWhileAnotherProcessWatches() throws Exception {
        Process victim = start("victim");
        Process watcher = start("watcher");
        String key = victim.inputReader().readLine();
        assertThat(watcher.inputReader().readLine()).isNotNull().isEqualTo(key);

        try (Workspace workspace = open(home)) {
            Executions executions = workspace.executions();
            long id = executions.byToken("victim").orElseThrow().id();
            assertThat(executions.list()).extracting(Execution::status).containsExactly(Status.RUNNING, Status.RUNNING);
            assertThatThrownBy(() -> executions.resume(id, request("victim"))).isInstanceOf(Refusal.class);

            victim.destroyForcibly().waitFor();

            Execution dead = executions.latestRestartable().orElseThrow();
            assertThat(dead.status()).isEqualTo(Status.FAILED);
            assertThat(dead.error())
                    .contains("process ended", "t1, t2", "restart " + id)
                    .doesNotContain("t0");
            assertThat(dead.attempts()).extracting(Execution.Attempt::status).containsExactly(Status.FAILED);
            assertThat(dead.progress().tasks())
                    .extracting(Progress.Task::status)
                    .containsExactly(Status.FAILED, Status.PENDING);
            assertThat(dead.progress().tables())
                    .extracting(Progress.TableRows::stage)
                    .containsExactly(Stage.DONE, Stage.FAILED, Stage.FAILED);
            assertThat(executions.targetComplete(id)).isTrue();

            for (int i = 0; i < 100; i++) {
                executions.resume(id, request("victim")).close();
            }
            assertThat(executions.get(id).attempts())
                    .hasSize(101)
                    .startsWith(dead.attempts().get(0));
            assertThat(watcher.isAlive()).isTrue();
        }
    }

    private Process start(String name) throws IOException {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        // A killed process leaves its copy of SQLite's library behind.
                        "-Dorg.sqlite.tmpdir=" + home,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Runner.class.getName(),
                        home.toString(),
                        name,
                        String.valueOf(ProcessHandle.current().pid()))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        children.add(child);
        return child;
    }
}
