package io.maskwright.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.maskwright.core.testing.Programs;
import io.maskwright.ui.PeopleJob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Real processes, signals and limits. */
class ProcessesTest extends WithPeopleJob {
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    /** In KB: more than SQLite's native library, which the driver unpacks, and less than the target. */
    private static final int FULL_DISK = 4096;

    private record Child(Process process, Path out, Path err) {
        Answer answer() throws IOException, InterruptedException {
            assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                    .as("the process ends")
                    .isTrue();
            return new Answer(process.exitValue(), Files.readString(out), Files.readString(err));
        }

        void kill() {
            process.destroyForcibly().onExit().join();
        }
    }

    /** Fails as the process is told to stop, as JavaFX's threads may. */
    static final class WithFailingHook {
        private WithFailingHook() {}

        public static void main(String[] arguments) {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                throw new NullPointerException();
            }));
            Main.main(arguments);
        }
    }

    private final List<Child> children = new ArrayList<>();

    @AfterEach
    void endChildren() {
        children.forEach(Child::kill);
    }

    @Test
    void sigtermCancelsTheRunAndLeavesItRestartable() throws Exception {
        Child run = startSlowRun(1);

        run.process().destroy();

        assertCancelledThenRestarts(run);
    }

    @Test
    void cancelStopsARunInAnotherProcess() throws Exception {
        Child run = startSlowRun(1);

        assertThat(maskwright("cancel", 1, "--json").exits(0).at("/status")).isEqualTo("CANCELLED");

        assertCancelledThenRestarts(run);
    }

    @Test
    void aKilledRunShowsAsFailed() throws Exception {
        startSlowRun(1).kill();

        Answer shown = maskwright("executions", 1, "--json").exits(0);

        assertThat(shown.at("/status")).isEqualTo("FAILED");
        assertThat(shown.at("/restartable")).isEqualTo("true");
        assertThat(shown.json().findValuesAsText("status")).doesNotContain("RUNNING");
    }

    @Test
    void aNightlyCommandRecoversFromAKilledNight() throws Exception {
        assertThat(startRun().answer().exits(0).at("/id")).isEqualTo("1");
        startSlowRun(2).kill();
        job.write();

        Answer third = startRun().answer().exits(0);

        assertThat(third.at("/id")).isEqualTo("2");
        assertThat(third.err()).contains("Continuing");
        assertThat(third.json().get("attempts").findValuesAsText("status")).containsExactly("FAILED", "SUCCEEDED");
        PeopleJob.assertMaskedCopy(job.target());
    }

    @Test
    void aSecondRunIsRefusedTheTargetButMayUseTheWorkspace() throws Exception {
        startSlowRun(1);
        job.write();

        assertThat(startRun().answer().exits(3).at("/error")).containsIgnoringCase("another run");
        maskwright("run", job.file(), "--target", folder.resolve("other.db")).exits(0);

        assertThat(maskwright("executions", 1, "--json").at("/status")).isEqualTo("RUNNING");
    }

    @Test
    void aRunThatFillsTheDiskRestarts() throws Exception {
        Answer full = startRun("bash", "-c", "ulimit -f " + FULL_DISK + " && exec \"$@\"", "bash")
                .answer()
                .exits(1);

        assertThat(full.at("/status")).isEqualTo("FAILED");
        assertThat(full.err()).contains("maskwright restart 1").containsPattern("disk|space");
        maskwright("restart").exits(0);
        PeopleJob.assertMaskedCopy(job.target());
    }

    private void assertCancelledThenRestarts(Child run) throws Exception {
        Answer cancelled = run.answer().exits(1);
        assertThat(cancelled.at("/status")).isEqualTo("CANCELLED");
        assertThat(cancelled.err()).contains("maskwright restart 1").doesNotContain("NullPointerException");
        assertThat(maskwright("executions", 1, "--json").at("/status")).isEqualTo("CANCELLED");

        job.write();
        maskwright("restart").exits(0);
        PeopleJob.assertMaskedCopy(job.target());
    }

    /** Returns once the execution is loading. */
    private Child startSlowRun(int id) throws IOException {
        job.write(PeopleJob.SLOW);
        Child run = startRun();
        await().atMost(PATIENCE)
                .failFast("the run ended", () -> !run.process().isAlive())
                .until(() -> maskwright("executions", id, "--json")
                        .at("/tasks/2/status")
                        .equals("RUNNING"));
        return run;
    }

    private Child startRun(String... wrapper) throws IOException {
        List<String> command = new ArrayList<>(List.of(wrapper));
        command.addAll(
                Programs.java(WithFailingHook.class, folder, "run", job.file().toString(), "--replace", "--json")
                        .command());
        Path out = Files.createTempFile(folder, "out", ".txt");
        Path err = Files.createTempFile(folder, "err", ".txt");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
        builder.environment().clear();
        builder.environment().put("LC_ALL", "C.UTF-8");
        builder.environment().put("MASKWRIGHT_HOME", workspace.toString());
        Child child = new Child(builder.start(), out, err);
        children.add(child);
        return child;
    }
}
