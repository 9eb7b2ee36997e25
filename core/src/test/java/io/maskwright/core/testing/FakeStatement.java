package io.maskwright.core.testing;

import io.maskwright.core.testing.FakeDatabase.Bind;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A plain or prepared statement of a {@link FakeConnection}. Each update reports one row. */
final class FakeStatement implements InvocationHandler {
    private static final Set<String> WITHOUT_EFFECT = Set.of(
            "close",
            "cancel",
            "setEscapeProcessing",
            "setFetchSize",
            "setQueryTimeout",
            "getWarnings",
            "clearWarnings");

    private final FakeDatabase database;
    private final FakeConnection connection;
    private final String prepared;
    private final Map<Integer, Bind> binds = new TreeMap<>();
    private final List<List<Bind>> batch = new ArrayList<>();

    FakeStatement(FakeDatabase database, FakeConnection connection, String prepared) {
        this.database = database;
        this.connection = connection;
        this.prepared = prepared;
    }

    @Override
    public @Nullable Object invoke(Object self, Method method, Object[] arguments) throws SQLException {
        String name = method.getName();
        if (name.startsWith("set") && arguments.length > 1) {
            binds.put((Integer) arguments[0], new Bind(name, name.equals("setNull") ? null : arguments[1]));
        } else if (name.equals("addBatch") && arguments.length == 0) {
            batch.add(List.copyOf(binds.values()));
        } else if (!WITHOUT_EFFECT.contains(name)) {
            return answer(name, arguments.length == 0 ? prepared : String.valueOf(arguments[0]));
        }
        return null;
    }

    private Object answer(String method, String sql) throws SQLException {
        return switch (method) {
            case "executeQuery" -> FakeDatabase.proxy(ResultSet.class, new FakeRows(database, run(sql)));
            case "execute" -> !run(sql).isEmpty();
            case "executeUpdate" -> Math.max(1, run(sql).size());
            case "executeBatch" -> runBatch();
            case "getMoreResults" -> false;
            case "getUpdateCount" -> -1;
            default -> throw database.unexpected("Statement." + method);
        };
    }

    private List<List<@Nullable Object>> run(String sql) throws SQLException {
        return connection.run(sql, List.copyOf(binds.values()));
    }

    private int[] runBatch() throws SQLException {
        List<List<Bind>> rows = List.copyOf(batch);
        batch.clear();
        for (List<Bind> row : rows) {
            connection.run(prepared, row);
        }
        int[] counts = new int[rows.size()];
        Arrays.fill(counts, 1);
        return counts;
    }
}
