package io.maskwright.core.connector.sqlite;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.rows.RowBatch;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Arrays;
import org.sqlite.core.Codes;
import org.sqlite.core.CoreStatement;
import org.sqlite.core.DB;
import org.sqlite.core.NativeDB;

/**
 * Moves rows between batches and a statement through the driver's native layer. JDBC would turn text into strings and
 * back, which is slow and alters bytes that are not valid UTF-8.
 */
final class RowStatement implements AutoCloseable {
    private static final MethodHandle BIND_NULL = find("bind_null", int.class, long.class, int.class);
    private static final MethodHandle BIND_LONG = find("bind_long", int.class, long.class, int.class, long.class);
    private static final MethodHandle BIND_DOUBLE = find("bind_double", int.class, long.class, int.class, double.class);
    private static final MethodHandle BIND_TEXT =
            find("bind_text_utf8", int.class, long.class, int.class, byte[].class);
    private static final MethodHandle BIND_BLOB = find("bind_blob", int.class, long.class, int.class, byte[].class);
    private static final MethodHandle ERROR_TEXT = find("errmsg", String.class);

    private final PreparedStatement statement;
    private final CoreStatement core;
    private final int fields;

    RowStatement(Connection connection, String sql, int fields) throws SQLException {
        this.statement = connection.prepareStatement(sql);
        this.core = statement.unwrap(CoreStatement.class);
        this.fields = fields;
    }

    /**
     * Adds the query's next row to a batch; false if there is none.
     *
     * @param utf8 whether the database stores text as UTF-8, so that its bytes can be taken as they are
     */
    boolean readRow(RowBatch out, boolean utf8) throws SQLException {
        return core.pointer.safeRunInt((database, handle) -> {
                    int result = database.step(handle);
                    if (result == Codes.SQLITE_ROW) {
                        out.beginRow(fields);
                        for (int field = 0; field < fields; field++) {
                            readField(database, handle, field, out, utf8);
                        }
                    } else if (result != Codes.SQLITE_DONE) {
                        throw failure(database, result);
                    }
                    return result;
                })
                == Codes.SQLITE_ROW;
    }

    private static void readField(DB database, long handle, int field, RowBatch out, boolean utf8) throws SQLException {
        int storageClass = database.column_type(handle, field);
        switch (storageClass) {
            case SqliteFormat.INTEGER -> SqliteFormat.addNumber(out, storageClass, database.column_long(handle, field));
            case SqliteFormat.REAL ->
                SqliteFormat.addNumber(
                        out, storageClass, Double.doubleToRawLongBits(database.column_double(handle, field)));
            case SqliteFormat.TEXT_VALUE, SqliteFormat.BLOB -> {
                byte[] bytes = utf8 || storageClass == SqliteFormat.BLOB
                        ? database.column_blob(handle, field)
                        : database.column_text(handle, field).getBytes(UTF_8);
                SqliteFormat.addBytes(out, storageClass, bytes, 0, bytes.length);
            }
            default -> out.addNull();
        }
    }

    /** Binds and inserts rows that start at a position, and returns the position after them. */
    int insert(byte[] bytes, int from, int rows) throws SQLException {
        return core.pointer.safeRunInt((database, handle) -> {
            int at = from;
            int parameter = 1;
            for (int row = 0; row < rows; row++) {
                at += RowBatch.ROW_HEADER;
                for (int field = 0; field < fields; field++) {
                    int result = bind((NativeDB) database, handle, parameter++, bytes, at);
                    if (result != Codes.SQLITE_OK) {
                        throw failure(database, result);
                    }
                    at = RowBatch.skipField(bytes, at);
                }
            }
            int result = database.step(handle);
            if (result != Codes.SQLITE_DONE) {
                throw failure(database, result);
            }
            database.reset(handle);
            return at;
        });
    }

    @Override
    public void close() throws SQLException {
        statement.close();
    }

    private static int bind(NativeDB database, long handle, int parameter, byte[] bytes, int at) {
        int length = RowBatch.intAt(bytes, at);
        int start = at + RowBatch.FIELD_HEADER;
        try {
            if (length == RowBatch.NULL_LENGTH) {
                return (int) BIND_NULL.invokeExact(database, handle, parameter);
            }
            return switch (bytes[start]) {
                case SqliteFormat.INTEGER ->
                    (int) BIND_LONG.invokeExact(database, handle, parameter, RowBatch.longAt(bytes, start + 1));
                case SqliteFormat.REAL ->
                    (int) BIND_DOUBLE.invokeExact(
                            database, handle, parameter, Double.longBitsToDouble(RowBatch.longAt(bytes, start + 1)));
                case SqliteFormat.TEXT_VALUE ->
                    (int) BIND_TEXT.invokeExact(
                            database, handle, parameter, Arrays.copyOfRange(bytes, start + 1, start + length));
                default ->
                    (int) BIND_BLOB.invokeExact(
                            database, handle, parameter, Arrays.copyOfRange(bytes, start + 1, start + length));
            };
        } catch (Error error) {
            throw error;
        } catch (Throwable unexpected) {
            throw new IllegalStateException(unexpected);
        }
    }

    private static SQLException failure(DB database, int result) {
        try {
            return DB.newSQLException(result, (String) ERROR_TEXT.invokeExact((NativeDB) database));
        } catch (Throwable unexpected) {
            throw new IllegalStateException(unexpected);
        }
    }

    private static MethodHandle find(String name, Class<?> returns, Class<?>... parameters) {
        try {
            return MethodHandles.privateLookupIn(NativeDB.class, MethodHandles.lookup())
                    .findVirtual(NativeDB.class, name, MethodType.methodType(returns, parameters));
        } catch (ReflectiveOperationException changed) {
            throw new LinkageError("This version of sqlite-jdbc has no " + name, changed);
        }
    }
}
