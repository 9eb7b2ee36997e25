package io.maskwright.core.testing;

import io.maskwright.core.testing.FakeDatabase.Bind;
import io.maskwright.core.testing.FakeDatabase.Event;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** A connection to a {@link FakeDatabase}. Closing it with uncommitted effects is a fault, since some drivers commit then. */
public final class FakeConnection implements InvocationHandler {
    private final FakeDatabase database;
    private final int number;
    private final Properties properties;
    private final List<Runnable> effects = new ArrayList<>();
    private volatile boolean open = true;
    private boolean autoCommit = true;
    private boolean readOnly;
    private int isolation = Connection.TRANSACTION_READ_COMMITTED;

    FakeConnection(FakeDatabase database, int number, Properties properties) {
        this.database = database;
        this.number = number;
        this.properties = properties;
    }

    /** Ends the transaction, as DDL does in some databases. */
    public void commit() {
        synchronized (database) {
            effects.forEach(Runnable::run);
            effects.clear();
        }
    }

    /** Loses the connection and its transaction. */
    public void sever() {
        open = false;
        effects.clear();
    }

    @Override
    public @Nullable Object invoke(Object self, Method method, Object[] arguments) throws SQLException {
        switch (method.getName()) {
            case "setAutoCommit" -> {
                autoCommit = (Boolean) arguments[0];
                commitIfAutomatic();
            }
            case "setReadOnly" -> readOnly = (Boolean) arguments[0];
            case "setTransactionIsolation" -> isolation = (Integer) arguments[0];
            case "clearWarnings", "setNetworkTimeout" -> {
                // The pool calls these, and they mean nothing here.
            }
            case "commit" -> {
                end(FakeDatabase.COMMIT);
                commit();
            }
            case "rollback" -> {
                end(FakeDatabase.ROLLBACK);
                effects.clear();
            }
            case "abort" -> sever();
            case "close" -> close();
            default -> {
                return answer(method, arguments);
            }
        }
        return null;
    }

    Properties properties() {
        return properties;
    }

    boolean open() {
        return open;
    }

    void onCommit(Runnable effect) {
        effects.add(effect);
    }

    List<List<@Nullable Object>> run(String sql, List<Bind> binds) throws SQLException {
        requireOpen();
        List<List<@Nullable Object>> rows = database.run(new Event(number, sql, binds), this);
        commitIfAutomatic();
        return rows;
    }

    private Object answer(Method method, Object[] arguments) throws SQLException {
        return switch (method.getName()) {
            case "getAutoCommit" -> autoCommit;
            case "isReadOnly" -> readOnly;
            case "getTransactionIsolation" -> isolation;
            case "getNetworkTimeout" -> 0;
            case "isValid" -> open;
            case "isClosed" -> !open;
            case "createStatement" -> FakeDatabase.proxy(Statement.class, new FakeStatement(database, this, ""));
            case "prepareStatement" ->
                FakeDatabase.proxy(PreparedStatement.class, new FakeStatement(database, this, (String) arguments[0]));
            default -> throw database.unexpected("Connection." + method.getName());
        };
    }

    private void commitIfAutomatic() {
        if (autoCommit) {
            commit();
        }
    }

    private void end(String how) throws SQLException {
        requireOpen();
        if (autoCommit) {
            throw database.unexpected(how + " under auto-commit");
        }
        database.record(new Event(number, how, List.of()));
    }

    private void close() throws SQLException {
        if (open) {
            open = false;
            database.record(new Event(number, FakeDatabase.CLOSE, List.of()));
            if (!effects.isEmpty()) {
                throw database.unexpected("close without a commit or a rollback");
            }
        }
    }

    private void requireOpen() throws SQLException {
        if (!open) {
            throw new SQLException("The connection is closed.", "08003");
        }
    }
}
