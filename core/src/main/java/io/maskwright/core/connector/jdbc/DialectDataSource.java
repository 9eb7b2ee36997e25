package io.maskwright.core.connector.jdbc;

import java.io.PrintWriter;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.util.HashSet;
import java.util.Set;
import java.util.logging.Logger;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** Lets the pool open connections through a dialect, so that each is set up before anyone borrows it. */
final class DialectDataSource implements DataSource, AutoCloseable {
    private final Dialect dialect;
    private final Set<Connection> opened = new HashSet<>();
    private boolean closed;

    DialectDataSource(Dialect dialect) {
        this.dialect = dialect;
    }

    @Override
    public Connection getConnection() throws SQLException {
        Connection connection = dialect.connect();
        synchronized (this) {
            opened.add(connection);
            if (closed) {
                close();
                throw new SQLException("The pool is closed.", "08003");
            }
        }
        return connection;
    }

    synchronized boolean hasLostOne() throws SQLException {
        for (Connection connection : opened) {
            if (connection.isClosed()) {
                return true;
            }
        }
        return false;
    }

    /** The pool loses track of a connection that opens while it shuts down, and that one would hold the run's lock. */
    @Override
    public synchronized void close() {
        closed = true;
        opened.forEach(connection -> Session.quietly(connection, Connection::close));
        opened.clear();
    }

    @Override
    public Connection getConnection(String user, String password) throws SQLException {
        throw new SQLFeatureNotSupportedException();
    }

    @Override
    public @Nullable PrintWriter getLogWriter() {
        return null;
    }

    @Override
    public void setLogWriter(PrintWriter out) {}

    @Override
    public void setLoginTimeout(int seconds) {}

    @Override
    public int getLoginTimeout() {
        return 0;
    }

    @Override
    public Logger getParentLogger() throws SQLFeatureNotSupportedException {
        throw new SQLFeatureNotSupportedException();
    }

    @Override
    public <T> T unwrap(Class<T> type) throws SQLException {
        throw new SQLFeatureNotSupportedException();
    }

    @Override
    public boolean isWrapperFor(Class<?> type) {
        return false;
    }
}
