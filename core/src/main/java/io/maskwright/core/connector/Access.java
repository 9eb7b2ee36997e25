package io.maskwright.core.connector;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.Passwords;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How to open a database.
 *
 * @param endpoint with its password resolved
 * @param role what messages call it: "source", "target" or "store"
 * @param maxConnections counts every connection, those of helper programs too
 * @param limited whether the job has set that number, which is otherwise only the number of lanes
 * @param settings null outside a run and its pre-checks
 */
public record Access(
        Endpoint endpoint,
        String role,
        int maxConnections,
        boolean limited,
        Cancellation cancellation,
        @Nullable Settings settings) {
    /** The job's settings that only some kinds of database act on. */
    public record Settings(boolean sourceIsIdle, Job.BulkCopy bulkCopy, int parallelismDegree) {}

    /** How long a statement waits for another session's lock before it fails and names that session. */
    public static final Duration LOCK_WAIT = Duration.ofSeconds(15);

    /** More than four readers burden a source without making the copy faster. */
    private static final int DEFAULT_CONNECTIONS =
            Math.max(2, Math.min(4, Runtime.getRuntime().availableProcessors()));

    /** Fetches the endpoint's password. A null limit leaves the number of connections to Maskwright. */
    public static Access of(
            Endpoint endpoint, String role, @Nullable Integer limit, Passwords passwords, Cancellation cancellation) {
        return new Access(
                passwords.resolve(endpoint),
                role,
                limit == null ? DEFAULT_CONNECTIONS : limit,
                limit != null,
                cancellation,
                null);
    }

    public Access(Endpoint endpoint, String role, int maxConnections, Cancellation cancellation) {
        this(endpoint, role, maxConnections, true, cancellation, null);
    }

    /** The most units that a run of the job can have in flight. */
    public static int mostLanes(Job job) {
        return requireNonNullElse(job.sourceConfigs().maxConcurrentSourceConnection(), DEFAULT_CONNECTIONS);
    }

    public Access to(Endpoint other) {
        return new Access(other, role, maxConnections, limited, cancellation, settings);
    }

    public Access forJob(Job job) {
        return new Access(
                endpoint,
                role,
                maxConnections,
                limited,
                cancellation,
                new Settings(
                        job.sourceConfigs().sourceIsIdle(),
                        job.targetConfigs().bulkCopy(),
                        job.targetConfigs().parallelismDegree()));
    }

    @Override
    public String toString() {
        return "the " + role + " (" + endpoint.safeUrl() + ")";
    }
}
