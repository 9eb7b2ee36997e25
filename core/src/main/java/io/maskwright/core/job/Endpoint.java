package io.maskwright.core.job;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A database and how to log in to it.
 *
 * @param jdbcUrl always a JDBC URL: the other spellings are converted when the job is read
 * @param passwordFrom {@code env:NAME}, {@code file:PATH} or {@code secret:NAME}
 */
public record Endpoint(
        String jdbcUrl,
        @Nullable String user,
        @Nullable String password,
        @Nullable String passwordFrom,
        @Nullable String environment,
        Map<String, String> connectionProperties) {

    /**
     * Maskwright's own connection property. With it, a connection offers its server nothing that this computer holds:
     * no password file, client certificate, Kerberos ticket or local file.
     */
    public static final String ISOLATED = "isolated";

    public static Endpoint of(String jdbcUrl) {
        return new Endpoint(jdbcUrl, null, null, null, null, Map.of());
    }

    public Endpoint withUrl(String url) {
        return new Endpoint(url, user, password, passwordFrom, environment, connectionProperties);
    }

    public Endpoint withPassword(String secret) {
        return new Endpoint(jdbcUrl, user, secret, passwordFrom, environment, connectionProperties);
    }

    /** In place of any password that it holds. */
    public Endpoint withPasswordFrom(String reference) {
        return new Endpoint(jdbcUrl, user, null, reference, environment, connectionProperties);
    }

    public Endpoint withEnvironment(String label) {
        return new Endpoint(jdbcUrl, user, password, passwordFrom, label, connectionProperties);
    }

    public Endpoint withProperties(Map<String, String> properties) {
        return new Endpoint(jdbcUrl, user, password, passwordFrom, environment, properties);
    }

    public boolean connectsIsolated() {
        return Boolean.parseBoolean(connectionProperties.get(ISOLATED));
    }

    public boolean production() {
        return environment != null && environment.strip().equalsIgnoreCase("production");
    }

    /** Whether it logs in with a password that a job file would leave out. */
    public boolean holdsPassword() {
        return password != null
                || !safeUrl().equals(jdbcUrl)
                || connectionProperties.keySet().stream().anyMatch(Secrets::isSecretProperty);
    }

    /** The URL without any password: safe to show and store. */
    public String safeUrl() {
        return Secrets.removeFrom(jdbcUrl);
    }

    @Override
    public String toString() {
        return safeUrl();
    }
}
