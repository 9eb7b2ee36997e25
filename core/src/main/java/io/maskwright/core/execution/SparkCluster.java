package io.maskwright.core.execution;

import static java.util.Objects.requireNonNull;

import io.maskwright.core.cluster.SparkDriver;
import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Database;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobEngine;
import io.maskwright.core.library.Library;
import io.maskwright.core.masking.DerivedKeys;
import io.maskwright.core.plan.UnitRewriter;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.store.Json;
import io.maskwright.core.store.RestartStore;
import io.maskwright.core.store.UnitResult;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Has a Spark cluster load a run's units. This process still plans, holds the snapshot, and builds the indexes. */
final class SparkCluster implements AutoCloseable {
    /** Two databases on one PostgreSQL server then stay within its default of 100 connections. */
    private static final int DEFAULT_TASKS = 32;

    private final RunContext run;
    private final JobEngine.Spark engine;
    private final Library library;
    private final Databases databases;
    private final Throttle throttle;
    private @Nullable SparkDriver driver;

    /** Asked for before the snapshot is opened, which may hold every connection. */
    private TaskCall.@Nullable Login sourceLogin;

    SparkCluster(RunContext run, JobEngine.Spark engine, Library library, Databases databases) {
        this.run = run;
        this.engine = engine;
        this.library = library;
        this.databases = databases;
        this.throttle = new Throttle(run.job().sourceConfigs().maxRowsPerSecond(), run.cancellation());
    }

    /** The part of a connection limit that this process keeps for itself, for the snapshot and the indexes. */
    static int ownConnections(int limit) {
        return Math.max(1, limit / 4);
    }

    /** How many tasks may run at once. Each has one connection to either database. */
    static int tasks(Job job) {
        return Stream.of(
                        job.sourceConfigs().maxConcurrentSourceConnection(),
                        job.targetConfigs().maxConcurrentTargetConnection())
                .filter(Objects::nonNull)
                .mapToInt(limit -> limit - ownConnections(limit))
                .min()
                .orElse(DEFAULT_TASKS);
    }

    /** Has one worker log in to both databases, and returns what was found. */
    String tryOut() {
        sourceLogin = login(run.job().connector().source(), "source", databases.source());
        String assignment = Json.write(new TaskCall.Assignment(sourceLogin, targetLogin(), null));
        List<String> failures = new CopyOnWriteArrayList<>();
        Optional<String> aborted = driver().run("Try the source and the target", 1, (partition, attempt, text) -> {
            if (Json.read(text, TaskCall.class) instanceof TaskCall.Failed failed) {
                failures.add(failed.message());
                return SparkDriver.Desk.NO_ANSWER;
            }
            failures.clear();
            return assignment;
        });
        Optional<String> problem = failures.stream().findFirst().or(() -> aborted);
        if (problem.isPresent()) {
            throw new MaskwrightException("A task failed on " + engine.label() + ". " + problem.get());
        }
        return "A worker of Spark " + driver().version() + " reaches the source and the target. Up to "
                + tasks(run.job()) + " tasks run at once.";
    }

    /** Readies the loading of units under the snapshot that is open now. Call it before any lane is busy. */
    BiConsumer<TableWork, Consumer<UnitResult>> loader(RestartStore store) {
        TaskCall.Login source = requireNonNull(sourceLogin);
        TaskCall.Login target = targetLogin();
        String ticket = databases.snapshotTicket();
        SparkDriver spark = driver();
        boolean paced = run.job().sourceConfigs().maxRowsPerSecond() != null;
        return (work, onLoaded) -> {
            DerivedKeys keys = DerivedKeys.usedBy(run.key(), key -> UnitRewriter.deriveKeys(work.table(), key));
            List<TaskCall.Assignment> assignments = work.pending().stream()
                    .map(unit -> new TaskCall.Assignment(
                            source, target, new TaskCall.Work(unit, work.into(), store.table(), ticket, keys, paced)))
                    .toList();
            SparkDesk desk = new SparkDesk(run, throttle, run.board().of(work.name()), assignments, onLoaded);
            try {
                desk.requireAllDone(spark.run("Copy " + work.name(), assignments.size(), desk));
            } finally {
                desk.close();
            }
        };
    }

    /** Gives the cluster back while the indexes are built. */
    synchronized void release() {
        if (driver != null) {
            driver.release();
        }
    }

    @Override
    public synchronized void close() {
        if (driver != null) {
            driver.close();
            driver = null;
        }
    }

    private TaskCall.Login targetLogin() {
        return login(run.job().connector().target(), "target", databases.target());
    }

    private TaskCall.Login login(Endpoint endpoint, String role, Database database) {
        Access access = Access.of(endpoint, role, 1, library.safe().passwords(), run.cancellation())
                .forJob(run.job());
        return new TaskCall.Login(access.endpoint(), role, access.settings(), database.identity());
    }

    private synchronized SparkDriver driver() {
        if (driver == null || !driver.alive()) {
            close();
            run.board().activity("Starting Spark");
            driver = library.spark()
                    .start(
                            engine,
                            "Maskwright: " + run.job().name(),
                            tasks(run.job()),
                            SparkTask.class.getName(),
                            run.cancellation());
        }
        return driver;
    }
}
