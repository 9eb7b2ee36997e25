package io.maskwright.core.testing;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One database of a {@link FakeDriver}: its script, and a record of all that it was asked. */
public final class FakeDatabase {
    public static final String COMMIT = "<commit>";
    public static final String ROLLBACK = "<rollback>";
    public static final String CLOSE = "<close>";

    /** A parameter, with the name of the setter that bound it. */
    public record Bind(String setter, @Nullable Object value) {}

    /** A statement, one row of a batch, or one of {@link #COMMIT}, {@link #ROLLBACK} and {@link #CLOSE}. */
    public record Event(int connection, String sql, List<Bind> binds) {}

    /** A statement as its handler sees it. Effects given to {@link #onCommit} are lost in a rollback. */
    public record Call(Event event, Matcher match, FakeConnection connection) {
        public String text(int bind) {
            return String.valueOf(event.binds().get(bind).value());
        }

        public void onCommit(Runnable effect) {
            connection.onCommit(effect);
        }
    }

    public interface Handler {
        /** A query's rows; none for any other statement. */
        List<List<@Nullable Object>> answer(Call call) throws SQLException;
    }

    public interface Action {
        void run(Call call) throws SQLException;
    }

    private record Rule(Pattern pattern, Handler handler) {}

    private final String url;
    private final List<Rule> rules = new CopyOnWriteArrayList<>();
    private final List<Event> events = new ArrayList<>();
    private final List<String> unexpected = new CopyOnWriteArrayList<>();
    private final List<FakeConnection> connections = new ArrayList<>();
    private final FakeStore store = new FakeStore(this);

    FakeDatabase(String url) {
        this.url = url;
    }

    public static List<@Nullable Object> row(@Nullable Object... values) {
        return Arrays.asList(values);
    }

    public String url() {
        return url;
    }

    public FakeStore store() {
        return store;
    }

    /** Handles the statements in which the pattern is found. The latest rule that matches wins. */
    public FakeDatabase on(String pattern, Handler handler) {
        rules.add(0, new Rule(Pattern.compile(pattern, Pattern.DOTALL), handler));
        return this;
    }

    public FakeDatabase answer(String pattern, List<List<@Nullable Object>> rows) {
        return on(pattern, call -> rows);
    }

    public FakeDatabase answerRow(String pattern, @Nullable Object... values) {
        return answer(pattern, List.of(row(values)));
    }

    public FakeDatabase when(String pattern, Action action) {
        return on(pattern, call -> {
            action.run(call);
            return List.of();
        });
    }

    /** Takes such statements, which return no rows and change nothing. */
    public FakeDatabase allow(String pattern) {
        return answer(pattern, List.of());
    }

    public synchronized List<Event> events() {
        return List.copyOf(events);
    }

    /** The statements so far in which the pattern is found. */
    public List<String> statements(String pattern) {
        return events().stream()
                .map(Event::sql)
                .filter(Pattern.compile(pattern, Pattern.DOTALL).asPredicate())
                .toList();
    }

    /** The properties that each connection was opened with. */
    public synchronized List<Properties> logins() {
        return connections.stream().map(FakeConnection::properties).toList();
    }

    synchronized Connection connect(Properties properties) {
        FakeConnection connection = new FakeConnection(this, connections.size(), properties);
        connections.add(connection);
        return proxy(Connection.class, connection);
    }

    synchronized void record(Event event) {
        events.add(event);
    }

    synchronized List<List<@Nullable Object>> run(Event event, FakeConnection connection) throws SQLException {
        record(event);
        for (Rule rule : rules) {
            Matcher match = rule.pattern().matcher(event.sql());
            if (match.find()) {
                return rule.handler().answer(new Call(event, match, connection));
            }
        }
        throw unexpected(event.sql());
    }

    /** Remembered too, since the code under test may swallow it. */
    SQLException unexpected(String what) {
        unexpected.add("Unexpected in " + url + ": " + what);
        return new SQLException("Unexpected: " + what);
    }

    synchronized List<String> faults() {
        List<String> faults = new ArrayList<>(unexpected);
        if (connections.stream().anyMatch(FakeConnection::open)) {
            faults.add("A connection to " + url + " is still open.");
        }
        return faults;
    }

    static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(
                FakeDatabase.class.getClassLoader(),
                new Class<?>[] {type},
                (self, method, arguments) -> switch (method.getName()) {
                    case "hashCode" -> System.identityHashCode(self);
                    case "equals" ->
                        Proxy.isProxyClass(arguments[0].getClass())
                                && Proxy.getInvocationHandler(self).equals(Proxy.getInvocationHandler(arguments[0]));
                    case "toString" -> "fake " + type.getSimpleName();
                    case "isWrapperFor" -> ((Class<?>) arguments[0]).isInstance(self);
                    case "unwrap" -> ((Class<?>) arguments[0]).cast(self);
                    default -> handler.invoke(self, method, arguments == null ? new Object[0] : arguments);
                }));
    }
}
