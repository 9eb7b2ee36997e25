package io.maskwright.core.connector.jdbc;

import io.maskwright.core.connector.DatabaseFailure;
import java.sql.Connection;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** The little that the shared JDBC code must know about a database. */
public interface Dialect {
    /** Opens a connection and sets it up. */
    Connection connect() throws SQLException;

    /** Whether its connections are read-only in JDBC's sense, which the pool must know. */
    default boolean readOnly() {
        return false;
    }

    /** Throws a {@link DatabaseFailure} for a statement that must not be sent. */
    default void permit(String sql) {}

    /** Says what went wrong without the driver's text, wherever that could quote a value. */
    DatabaseFailure translate(SQLException error, String sql, @Nullable Connection connection);

    /** Stops the connection's running statement from another thread. */
    void interrupt(Connection connection) throws SQLException;
}
