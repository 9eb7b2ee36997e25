package io.maskwright.core.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.StringReader;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A forward-only result over scripted rows, which are read by position. */
final class FakeRows implements InvocationHandler {
    private final FakeDatabase database;
    private final Iterator<List<@Nullable Object>> rows;
    private List<@Nullable Object> row = List.of();
    private boolean wasNull;

    FakeRows(FakeDatabase database, List<List<@Nullable Object>> rows) {
        this.database = database;
        this.rows = rows.iterator();
    }

    @Override
    public @Nullable Object invoke(Object self, Method method, Object[] arguments) throws SQLException {
        return switch (method.getName()) {
            case "next" -> next();
            case "close" -> null;
            case "wasNull" -> wasNull;
            default -> {
                if (arguments.length == 0 || !(arguments[0] instanceof Integer position) || position > row.size()) {
                    throw database.unexpected("ResultSet." + method.getName() + List.of(arguments) + " on " + row);
                }
                yield value(method.getName(), row.get(position - 1));
            }
        };
    }

    private boolean next() {
        boolean more = rows.hasNext();
        row = more ? rows.next() : List.of();
        return more;
    }

    private @Nullable Object value(String getter, @Nullable Object value) throws SQLException {
        wasNull = value == null;
        return switch (getter) {
            case "getBoolean" -> number(value).signum() != 0;
            case "getInt" -> number(value).intValueExact();
            case "getLong" -> number(value).longValueExact();
            case "getFloat" ->
                value instanceof Float exact ? exact : number(value).floatValue();
            case "getDouble" ->
                value instanceof Double exact ? exact : number(value).doubleValue();
            default -> value == null ? null : object(getter, value);
        };
    }

    private Object object(String getter, Object value) throws SQLException {
        return switch (getter) {
            case "getObject" -> value;
            case "getString", "getNString" -> value.toString();
            case "getBigDecimal" -> number(value);
            case "getBytes" -> bytes(value);
            case "getBinaryStream" -> new ByteArrayInputStream(bytes(value));
            case "getCharacterStream", "getNCharacterStream" -> new StringReader(value.toString());
            default -> throw database.unexpected("ResultSet." + getter);
        };
    }

    private static byte[] bytes(Object value) {
        return value instanceof byte[] bytes ? bytes : value.toString().getBytes(UTF_8);
    }

    private static BigDecimal number(@Nullable Object value) {
        return value instanceof Boolean flag
                ? BigDecimal.valueOf(flag ? 1 : 0)
                : value == null ? BigDecimal.ZERO : new BigDecimal(value.toString());
    }
}
