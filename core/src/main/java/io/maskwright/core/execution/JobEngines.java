package io.maskwright.core.execution;

import static java.util.Objects.requireNonNullElseGet;

import io.maskwright.core.cluster.SparkAddOn;
import io.maskwright.core.job.JobEngine;
import io.maskwright.core.library.Library;
import io.maskwright.core.plan.Findings;
import io.maskwright.core.plan.Plan;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.remote.EnginePool;
import io.maskwright.core.remote.Protocol;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The engines of one run, which its pre-checks reach. */
final class JobEngines implements AutoCloseable {
    private final Library library;
    private final Databases databases;
    private @Nullable EnginePool pool;
    private @Nullable SparkCluster cluster;

    JobEngines(Library library, Databases databases) {
        this.databases = databases;
        this.library = library;
    }

    void check(RunContext run, Plan plan, Destination destination, Findings findings) {
        List<JobEngine> all = run.job().engines();
        List<JobEngine.Remote> remote = all.stream()
                .filter(JobEngine.Remote.class::isInstance)
                .map(JobEngine.Remote.class::cast)
                .distinct()
                .toList();
        Optional<JobEngine.Spark> spark = all.stream()
                .filter(JobEngine.Spark.class::isInstance)
                .map(JobEngine.Spark.class::cast)
                .findFirst();
        if (spark.isPresent()) {
            new SparkChecks(run, findings).check(databases.source(), destination);
            // Starting Spark takes seconds, which a job that is refused anyway is spared.
            if (!findings.failed()) {
                trySpark(run, spark.get(), findings);
            }
        } else if (!remote.isEmpty()) {
            checkRemote(run, plan, remote, findings);
        }
    }

    /** Empty unless the job has remote engines. */
    Optional<EnginePool> pool() {
        return Optional.ofNullable(pool);
    }

    UnitLoader loader(RunContext run, UnitSupply supply, Destination destination) {
        return cluster == null ? new LocalLoader(run, supply, destination) : new SparkLoader(run, cluster, destination);
    }

    @Override
    public void close() {
        if (cluster != null) {
            cluster.close();
        }
    }

    private void trySpark(RunContext run, JobEngine.Spark engine, Findings findings) {
        cluster = requireNonNullElseGet(cluster, () -> new SparkCluster(run, engine, library, databases));
        try {
            findings.add(Finding.passed(JobEngine.CHECK, cluster.tryOut()));
        } catch (MaskwrightException failure) {
            run.cancellation().check();
            findings.fail(JobEngine.CHECK, String.valueOf(failure.getMessage()));
        }
        if (SparkAddOn.openToLocalUsers(engine)) {
            findings.warn(
                    JobEngine.CHECK,
                    "The Spark cluster has no secret, so any user of this computer could join it and be given the job's keys and passwords. Give it one if the computer is shared.");
        }
    }

    private void checkRemote(RunContext run, Plan plan, List<JobEngine.Remote> remote, Findings findings) {
        if (run.job().mount() == null) {
            findings.fail(
                    JobEngine.CHECK,
                    "Remote engines get their splits through a shared folder, and the job has none. Give it a mount.");
        }
        plan.tables().stream()
                .filter(table -> !Protocol.fits(table))
                .forEach(
                        table -> findings.fail(
                                JobEngine.CHECK,
                                "The lookup files of " + table.source()
                                        + " are too large to send to an engine, which takes 30 MB for a table. Shorten them, or run the job on this computer."));
        pool = new EnginePool(remote, library.safe().passwords(), run.cancellation(), run::say, findings::add);
        findings.passUnlessFailed(JobEngine.CHECK, "The engines can mask " + pool.lanes() + " splits at a time.");
    }
}
