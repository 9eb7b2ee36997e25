package io.maskwright.core.library;

import io.maskwright.core.connector.Connectors;
import io.maskwright.core.job.Endpoint;

/**
 * A database under a name.
 *
 * @param endpoint holds no password, only where to find it
 */
public record SavedConnector(String name, Endpoint endpoint) implements Named {
    public String kind() {
        return Connectors.of(endpoint).name();
    }

    /** Where it is, for people to read. */
    public String database() {
        return Connectors.of(endpoint).loginForm().describe(endpoint);
    }
}
