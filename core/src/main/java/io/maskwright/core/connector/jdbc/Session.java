package io.maskwright.core.connector.jdbc;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.Cancellation;
import java.sql.BatchUpdateException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A borrowed connection whose errors are translated. Closing it rolls back and returns it. */
public final class Session implements AutoCloseable {
    private final Connection connection;
    private final Dialect dialect;
    private final Cancellation cancellation;
    private final Runnable interrupter = this::interrupt;

    public interface Work<T> {
        T run(Connection connection) throws SQLException;
    }

    public interface Step {
        void run(Connection connection) throws SQLException;
    }

    public interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    public interface RowHandler {
        void handle(ResultSet row) throws SQLException;
    }

    public Session(Connection connection, Dialect dialect, Cancellation cancellation) {
        this.connection = connection;
        this.dialect = dialect;
        this.cancellation = cancellation;
        cancellation.addListener(interrupter);
    }

    /** Runs work that needs the driver itself. The SQL only helps to explain a failure. */
    public <T> T call(String sql, Work<T> work) {
        cancellation.check();
        dialect.permit(sql);
        try {
            return work.run(connection);
        } catch (SQLException error) {
            cancellation.check();
            throw dialect.translate(error, sql, connection);
        }
    }

    public void run(String sql, Step step) {
        call(sql, unused -> {
            step.run(connection);
            return true;
        });
    }

    /** Runs SQL as it is written, with no parameters, and returns its warnings. */
    public List<SQLWarning> execute(String sql) {
        return call(sql, unused -> {
            try (Statement statement = connection.createStatement()) {
                statement.setEscapeProcessing(false);
                statement.execute(sql);
                List<SQLWarning> warnings = new ArrayList<>();
                for (SQLWarning next = statement.getWarnings(); next != null; next = next.getNextWarning()) {
                    warnings.add(next);
                }
                return warnings;
            }
        });
    }

    public void update(String sql, Object... parameters) {
        run(sql, unused -> {
            try (PreparedStatement statement = connection.prepareStatement(sql)) {
                bind(statement, parameters).executeUpdate();
            }
        });
    }

    /** Runs a statement for each item, without waiting for each answer. */
    public <T> void updateEach(String sql, List<T> items, Function<T, List<Object>> parameters) {
        if (items.size() <= 1) {
            items.forEach(item -> update(sql, parameters.apply(item).toArray()));
            return;
        }
        run(sql, unused -> {
            try (PreparedStatement statement = connection.prepareStatement(sql)) {
                for (T item : items) {
                    bind(statement, parameters.apply(item).toArray()).addBatch();
                }
                statement.executeBatch();
            } catch (BatchUpdateException failed) {
                throw requireNonNullElse(failed.getNextException(), failed);
            }
        });
    }

    public void each(String sql, RowHandler handler, Object... parameters) {
        run(sql, unused -> {
            // Without parameters a question mark is an operator, as in a CHECK on JSON.
            try (Statement statement =
                            parameters.length == 0 ? connection.createStatement() : connection.prepareStatement(sql);
                    ResultSet rows = parameters.length == 0
                            ? statement.executeQuery(sql)
                            : bind((PreparedStatement) statement, parameters).executeQuery()) {
                while (rows.next()) {
                    handler.handle(rows);
                }
            }
        });
    }

    public <T> List<T> query(String sql, RowReader<T> reader, Object... parameters) {
        List<T> results = new ArrayList<>();
        each(sql, row -> results.add(reader.read(row)), parameters);
        return results;
    }

    /** The rows of a query under their keys, in the query's order. */
    public <K, V> Map<K, List<V>> grouped(String sql, RowReader<K> key, RowReader<V> value) {
        Map<K, List<V>> groups = new LinkedHashMap<>();
        each(
                sql,
                row -> groups.computeIfAbsent(key.read(row), unused -> new ArrayList<>())
                        .add(value.read(row)));
        return groups;
    }

    public List<String> texts(String sql, Object... parameters) {
        return query(sql, row -> row.getString(1), parameters);
    }

    public long number(String sql, Object... parameters) {
        return query(sql, row -> row.getLong(1), parameters).get(0);
    }

    public boolean holds(String sql, Object... parameters) {
        return query(sql, row -> row.getBoolean(1), parameters).get(0);
    }

    public void checkCancelled() {
        cancellation.check();
    }

    public void commit() {
        run("COMMIT", Connection::commit);
    }

    /** For statements that a database refuses inside a transaction. */
    public void outsideTransaction(Runnable work) {
        run("", unused -> connection.setAutoCommit(true));
        try {
            work.run();
        } finally {
            quietly(unused -> connection.setAutoCommit(false));
        }
    }

    /** For cleaning up after a failure, whose own error is the one to report. Returns whether the step worked. */
    public boolean quietly(Step step) {
        return quietly(connection, step);
    }

    static boolean quietly(Connection connection, Step step) {
        try {
            step.run(connection);
            return true;
        } catch (SQLException alreadyBroken) {
            return false;
        }
    }

    @Override
    public void close() {
        cancellation.removeListener(interrupter);
        quietly(Connection::rollback);
        quietly(Connection::close);
    }

    private void interrupt() {
        quietly(dialect::interrupt);
    }

    private static PreparedStatement bind(PreparedStatement statement, Object[] parameters) throws SQLException {
        for (int i = 0; i < parameters.length; i++) {
            statement.setObject(i + 1, parameters[i]);
        }
        return statement;
    }
}
