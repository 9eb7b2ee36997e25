package io.maskwright.core.workspace;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Statements on the workspace's connection, with times and enums in their stored form. */
record Sql(Connection connection) {

    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** Runs any number of statements that have no parameters. */
    void script(String statements) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(statements);
        }
    }

    void update(String sql, @Nullable Object... values) throws SQLException {
        updateEach(sql, List.of(Arrays.asList(values)));
    }

    void updateEach(String sql, List<List<@Nullable Object>> rows) throws SQLException {
        if (rows.isEmpty()) {
            return;
        }
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (List<@Nullable Object> row : rows) {
                bind(statement, row);
                statement.executeUpdate();
            }
        }
    }

    <T> List<T> list(String sql, RowReader<T> reader, Object... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            bind(statement, Arrays.asList(values));
            try (ResultSet rows = statement.executeQuery()) {
                List<T> results = new ArrayList<>();
                while (rows.next()) {
                    results.add(reader.read(rows));
                }
                return List.copyOf(results);
            }
        }
    }

    <T> Optional<T> first(String sql, RowReader<T> reader, Object... values) throws SQLException {
        return list(sql, reader, values).stream().findFirst();
    }

    /** For a query that always yields one number. */
    long number(String sql, Object... values) throws SQLException {
        return first(sql, row -> row.getLong(1), values).orElseThrow();
    }

    static Instant time(ResultSet row, String column) throws SQLException {
        return Instant.EPOCH.plusNanos(row.getLong(column));
    }

    static @Nullable Instant optionalTime(ResultSet row, String column) throws SQLException {
        return row.getObject(column) == null ? null : time(row, column);
    }

    static Status status(ResultSet row) throws SQLException {
        return Status.valueOf(row.getString("status"));
    }

    private static void bind(PreparedStatement statement, List<?> values) throws SQLException {
        for (int i = 0; i < values.size(); i++) {
            Object value = values.get(i);
            if (value instanceof Instant time) {
                statement.setLong(i + 1, ChronoUnit.NANOS.between(Instant.EPOCH, time));
            } else {
                statement.setObject(i + 1, value instanceof Enum<?> choice ? choice.name() : value);
            }
        }
    }
}
