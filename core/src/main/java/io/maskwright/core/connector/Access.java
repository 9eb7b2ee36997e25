package io.maskwright.core.connector;

import io.maskwright.core.job.Endpoint;
import java.time.Duration;

/**
 * How to open a database.
 *
 * @param endpoint with its password resolved
 * @param role what messages call it: "source", "target" or "store"
 * @param maxConnections counts every connection, those of helper programs too
 */
public record Access(Endpoint endpoint, String role, int maxConnections, Cancellation cancellation) {
    /** How long a statement waits for another session's lock before it fails and names that session. */
    public static final Duration LOCK_WAIT = Duration.ofSeconds(15);

    @Override
    public String toString() {
        return "the " + role + " (" + endpoint.safeUrl() + ")";
    }
}
