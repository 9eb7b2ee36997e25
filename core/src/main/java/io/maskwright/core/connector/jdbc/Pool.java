package io.maskwright.core.connector.jdbc;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.SQLExceptionOverride;
import com.zaxxer.hikari.pool.HikariPool;
import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.DatabaseFailure;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The connections to one database, opened as they are needed and never more than the limit. */
public final class Pool implements AutoCloseable {
    private static final Duration CONNECTION_WAIT = Duration.ofSeconds(10);

    private final Access access;
    private final Dialect dialect;
    private final int size;
    private @Nullable HikariDataSource connections;

    public Pool(Access access, Dialect dialect, int size) {
        this.access = access;
        this.dialect = dialect;
        this.size = size;
    }

    public int size() {
        return size;
    }

    public Session borrow() {
        access.cancellation().check();
        try {
            HikariDataSource pool = started();
            Connection connection = pool.getConnection();
            // The pool replaces a dead connection in silence. But its server may have crashed, and undone the last
            // commits.
            if (!dialect.readOnly() && ((DialectDataSource) pool.getDataSource()).hasLostOne()) {
                Session.quietly(connection, Connection::close);
                throw new DatabaseFailure(DatabaseFailure.Kind.TRANSIENT, "The connection to " + access + " was lost.");
            }
            return new Session(connection, dialect, access.cancellation());
        } catch (SQLException | HikariPool.PoolInitializationException error) {
            access.cancellation().check();
            if (error.getCause() instanceof SQLException cause) {
                throw dialect.translate(cause, "", null);
            }
            throw new DatabaseFailure(DatabaseFailure.Kind.TRANSIENT, "Could not get a connection to " + access + ".");
        }
    }

    public <T> T with(Function<Session, T> work) {
        try (Session session = borrow()) {
            return work.apply(session);
        }
    }

    /** Closes every connection. Borrowing opens new ones. */
    @Override
    public synchronized void close() {
        if (connections != null) {
            connections.close();
            ((DialectDataSource) connections.getDataSource()).close();
            connections = null;
        }
    }

    /** The pool would close the connection, which would then pass for a lost one. */
    private static final class KeepAfterUnsupportedFeature implements SQLExceptionOverride {
        @java.lang.Override
        public SQLExceptionOverride.Override adjudicate(SQLException error) {
            return "0A000".equals(error.getSQLState())
                    ? SQLExceptionOverride.Override.DO_NOT_EVICT
                    : SQLExceptionOverride.Override.CONTINUE_EVICT;
        }
    }

    private synchronized HikariDataSource started() {
        if (connections == null) {
            HikariConfig config = new HikariConfig();
            config.setPoolName("maskwright-" + access.role());
            config.setDataSource(new DialectDataSource(dialect));
            config.setMaximumPoolSize(size);
            config.setMinimumIdle(1);
            config.setAutoCommit(false);
            config.setReadOnly(dialect.readOnly());
            config.setConnectionTimeout(CONNECTION_WAIT.toMillis());
            // Connections hold the run's lock, so none may be retired for its age.
            config.setMaxLifetime(0);
            config.setIdleTimeout(0);
            config.setExceptionOverride(new KeepAfterUnsupportedFeature());
            connections = new HikariDataSource(config);
        }
        return connections;
    }
}
