package io.maskwright.core.demo;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** Adds rows to one table, in batches. Closing writes the last of them. */
final class Inserter implements AutoCloseable {
    private static final int BATCH_ROWS = 1_000;

    private final PreparedStatement statement;
    private int rows;

    Inserter(Connection connection, String table, int columns) throws SQLException {
        statement =
                connection.prepareStatement("INSERT INTO " + table + " VALUES (?" + ", ?".repeat(columns - 1) + ")");
    }

    int nextId() {
        return rows + 1;
    }

    void add(@Nullable Object... values) throws SQLException {
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        statement.addBatch();
        if (++rows % BATCH_ROWS == 0) {
            statement.executeBatch();
        }
    }

    @Override
    public void close() throws SQLException {
        try (statement) {
            statement.executeBatch();
        }
    }
}
