package io.maskwright.app.api.resources;

import io.maskwright.app.api.confinement.Logins;
import io.maskwright.core.job.Endpoint;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A database as a reply shows it. */
record LoginJson(
        String jdbcUrl,
        @Nullable String user,
        @Nullable String environment,
        @Nullable Map<String, String> connectionProperties) {
    static LoginJson of(Endpoint stored) {
        Endpoint shown = Logins.asSent(stored);
        return new LoginJson(
                shown.jdbcUrl(),
                shown.user(),
                shown.environment(),
                shown.connectionProperties().isEmpty() ? null : shown.connectionProperties());
    }
}
