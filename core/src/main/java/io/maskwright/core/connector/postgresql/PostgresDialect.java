package io.maskwright.core.connector.postgresql;

import static java.util.Objects.requireNonNull;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.jdbc.Dialect;
import io.maskwright.core.connector.jdbc.DriverSettings;
import io.maskwright.core.job.Endpoint;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.postgresql.Driver;
import org.postgresql.PGConnection;

/** Opens named connections whose settings make every value print and parse the same on any server. */
final class PostgresDialect implements Dialect {
    static final String APPLICATION = "maskwright";

    /** Settings that this server does not have are passed over. */
    private static final String SETTINGS = """
            SELECT pg_catalog.set_config(name, value, false) FROM (VALUES
              ('TimeZone', 'UTC'), ('IntervalStyle', 'postgres'), ('extra_float_digits', '3'), ('bytea_output', 'hex'),
              ('lc_monetary', 'C'), ('xmloption', 'content'), ('standard_conforming_strings', 'on'),
              ('array_nulls', 'on'), ('row_security', 'off'), ('synchronize_seqscans', 'off'), ('jit', 'off'),
              ('statement_timeout', '0'), ('idle_in_transaction_session_timeout', '0'), ('idle_session_timeout', '0'),
              ('transaction_timeout', '0'), ('lock_timeout', '%d'), %s) wanted (name, value)
            WHERE pg_catalog.current_setting(name, true) IS NOT NULL""";

    /** Without this, a killed run's index build would go on and hold its locks. Windows servers refuse it. */
    private static final String NOTICE_LOST_CLIENT = """
            DO $$BEGIN SET client_connection_check_interval = 250; EXCEPTION WHEN OTHERS THEN NULL; END$$""";

    /** Without a password the driver would look in .pgpass, and without these names in ~/.postgresql. */
    private static final Map<String, String> ISOLATION = Map.of(
            "password", "none", "sslcert", "", "sslkey", "", "gssEncMode", "disable", "requireAuth", "!gss,!sspi");

    /** The driver logs a URL that it cannot parse, password and all. */
    private static final java.util.logging.Logger DRIVER_LOG = java.util.logging.Logger.getLogger("org.postgresql");

    static {
        DRIVER_LOG.setLevel(java.util.logging.Level.OFF);
    }

    private final Access access;
    private final String roleSettings;
    private volatile String onConnect = "";

    /** The role's own settings are given as SQL pairs of name and value. */
    PostgresDialect(Access access, String roleSettings) {
        this.access = access;
        this.roleSettings = roleSettings;
    }

    /** The URL's parts and the endpoint's login, under the driver's property names. */
    static Properties properties(Access access) {
        Endpoint endpoint = access.endpoint();
        Properties given = new Properties();
        given.setProperty("ApplicationName", APPLICATION + " " + access.role());
        given.setProperty("tcpKeepAlive", "true");
        given.setProperty("connectTimeout", "10");
        given.setProperty("loginTimeout", "20");
        given.setProperty("maxSendBufferSize", "65536");
        if (endpoint.connectsIsolated()) {
            given.putAll(ISOLATION);
        }
        given.putAll(DriverSettings.of(endpoint));
        Properties parsed = endpoint.jdbcUrl().matches("[^?]*@.*") ? null : Driver.parseURL(endpoint.jdbcUrl(), given);
        if (parsed == null) {
            throw new DatabaseFailure(
                    DatabaseFailure.Kind.OTHER,
                    "The URL of the " + access.role() + " is not valid."
                            + " Write it as jdbc:postgresql://host:5432/database, with \"user\" and \"password_from\" beside it.");
        }
        return parsed;
    }

    /** Adds a statement that every later connection runs first. */
    void onConnect(String sql) {
        onConnect = sql;
    }

    @Override
    public Connection connect() throws SQLException {
        Connection connection =
                requireNonNull(new Driver().connect(access.endpoint().jdbcUrl(), properties(access)));
        try (Statement statement = connection.createStatement()) {
            statement.execute(String.join(
                    ";", SETTINGS.formatted(Access.LOCK_WAIT.toMillis(), roleSettings), NOTICE_LOST_CLIENT, onConnect));
            return connection;
        } catch (SQLException error) {
            connection.close();
            throw error;
        }
    }

    @Override
    public DatabaseFailure translate(SQLException error, String sql, @Nullable Connection connection) {
        return new PostgresErrors(access).translate(error, sql, connection);
    }

    @Override
    public void interrupt(Connection connection) throws SQLException {
        try {
            connection.unwrap(PGConnection.class).cancelQuery();
        } finally {
            connection.abort(Runnable::run);
        }
    }
}
