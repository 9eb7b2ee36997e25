package io.maskwright.core.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.execution.Run;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Progress;
import io.maskwright.core.workspace.Status;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Maskwright with a workspace of its own, which remembers all that it said. */
public final class Workbench implements AutoCloseable {
    public static final String KEY = "0123456789abcdef".repeat(4);
    public static final RunOptions REPLACE = new RunOptions(null, true, false, RunOptions.Mode.AUTO, List.of());
    public static final RunOptions IN_PLACE = new RunOptions(null, false, true, RunOptions.Mode.AUTO, List.of());

    private static final AtomicInteger NUMBERS = new AtomicInteger();

    private final Path folder;
    private final Path home;
    private final Maskwright maskwright;
    private final List<String> messages = new CopyOnWriteArrayList<>();

    public Workbench(Path folder) {
        this(folder, Map.of());
    }

    public Workbench(Path folder, Map<String, String> variables) {
        this.folder = folder;
        this.home = folder.resolve("workspace" + NUMBERS.incrementAndGet());
        Map<String, String> environment =
                new HashMap<>(Map.of("MASKWRIGHT_HOME", home.toString(), "MASKWRIGHT_KEY", KEY));
        environment.putAll(variables);
        this.maskwright = Maskwright.open(environment);
    }

    public static RunOptions mode(RunOptions.Mode mode, String... redo) {
        return new RunOptions(null, false, false, mode, List.of(redo));
    }

    public Maskwright services() {
        return maskwright;
    }

    public TestJob job(DatabaseUnderTest source, DatabaseUnderTest target) {
        return job(source.url(), target.url());
    }

    public TestJob job(String source, String target) {
        return new TestJob(folder.resolve("job" + NUMBERS.incrementAndGet() + ".json"), source, target);
    }

    public Execution execute(Run run) {
        Execution execution = run.execute(messages::add);
        messages.add(String.valueOf(execution.error()));
        return execution;
    }

    public Execution run(TestJob job, RunOptions options) {
        return execute(maskwright.run(job.file(), options));
    }

    public Execution succeed(TestJob job) {
        return succeed(job, RunOptions.DEFAULT);
    }

    public Execution succeed(TestJob job, RunOptions options) {
        return succeeded(run(job, options));
    }

    public Execution restart(String... redo) {
        return succeeded(execute(maskwright.restart(null, List.of(redo))));
    }

    /** The error of a run that fails. */
    public String fail(TestJob job, RunOptions options) {
        Execution execution = run(job, options);
        assertThat(execution.status()).isEqualTo(Status.FAILED);
        return execution.error();
    }

    /** The reasons for which a run is refused. */
    public String refuse(TestJob job) {
        return refuse(job, RunOptions.DEFAULT);
    }

    public String refuse(TestJob job, RunOptions options) {
        Refusal refusal = catchThrowableOfType(Refusal.class, () -> run(job, options));
        assertThat(refusal).as("a refusal, but got %s", messages).isNotNull();
        messages.add(refusal.getMessage());
        return refusal.getMessage();
    }

    public List<Finding> check(TestJob job) {
        return maskwright.check(JobFile.read(job.file()), RunOptions.DEFAULT);
    }

    /** Starts a run, and does something to it once its progress meets a condition. */
    public Execution interrupt(TestJob job, RunOptions options, Predicate<Progress> moment, Consumer<Run> fault) {
        Run run = maskwright.run(job.file(), options);
        FutureTask<Execution> running = new FutureTask<>(() -> execute(run));
        new Thread(running).start();
        try {
            while (!running.isDone() && !moment.test(run.progress())) {
                Thread.sleep(1);
            }
            assertThat(running.isDone() ? running.get() : null)
                    .as("a run that ended before its moment came")
                    .isNull();
            fault.accept(run);
            return running.get();
        } catch (InterruptedException | ExecutionException error) {
            throw new IllegalStateException(error);
        }
    }

    public static Predicate<Progress> loaded(long rows) {
        return progress -> progress.tables().stream()
                        .mapToLong(Progress.TableRows::loadedRows)
                        .sum()
                >= rows;
    }

    public String said() {
        return String.join("\n", messages);
    }

    /** All that it said or left in its workspace. */
    public String traces() {
        return said() + filesIn(home, path -> true);
    }

    public static String filesIn(Path folder, Predicate<Path> chosen) {
        try (Stream<Path> files = Files.exists(folder) ? Files.walk(folder) : Stream.empty()) {
            StringBuilder text = new StringBuilder();
            for (Path file : files.filter(Files::isRegularFile).filter(chosen).toList()) {
                text.append(new String(Files.readAllBytes(file), UTF_8));
            }
            return text.toString();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    @Override
    public void close() {
        maskwright.close();
    }

    private Execution succeeded(Execution execution) {
        assertThat(execution.status()).as(said()).isEqualTo(Status.SUCCEEDED);
        return execution;
    }
}
