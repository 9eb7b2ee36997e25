package io.maskwright.core.connector.sqlserver;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.Sampler;
import io.maskwright.core.connector.jdbc.DriverSettings;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.connector.jdbc.SqlDialect;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.ValueKind;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Opens connections, and has the server spell each value, so that neither Java's calendar nor its code pages touch one. */
final class SqlServerDialect implements SqlDialect {
    static final String USUAL_LOCK_WAIT = "SET LOCK_TIMEOUT " + Access.LOCK_WAIT.toMillis();

    /**
     * The language fixes the order of a date's parts and the wording of errors. Without row counts, the driver reads on
     * to a later statement's error. The ANSI settings are those that indexed views and filtered indexes demand.
     */
    static final String SETTINGS =
            "SET LANGUAGE us_english; SET NOCOUNT, XACT_ABORT, QUOTED_IDENTIFIER, ANSI_NULLS, ANSI_PADDING, ANSI_WARNINGS,"
                    + " ARITHABORT, CONCAT_NULL_YIELDS_NULL ON; SET NUMERIC_ROUNDABORT OFF; SET TEXTSIZE 2147483647; SET ROWCOUNT 0; "
                    + USUAL_LOCK_WAIT;

    /** A silent reconnection would lose the snapshot and the run's lock. */
    private static final Map<String, String> FIXED_PROPERTIES =
            Map.of("connectRetryCount", "0", "selectMethod", "direct", "responseBuffering", "adaptive");

    private final Access access;
    private final boolean exact;
    private volatile List<String> onConnect;

    /** @param exact false for samples, which may cut a character in two */
    private SqlServerDialect(Access access, boolean exact, List<String> onConnect) {
        this.access = access;
        this.exact = exact;
        this.onConnect = onConnect;
    }

    /** Samples take no locks, so they block no writer. A snapshot sets its own level. */
    static SqlServerDialect ofSource(Access access) {
        return new SqlServerDialect(access, true, List.of("SET TRANSACTION ISOLATION LEVEL READ UNCOMMITTED"));
    }

    static SqlServerDialect ofTarget(Access access) {
        return new SqlServerDialect(access, true, List.of());
    }

    SqlServerDialect forSamples() {
        return new SqlServerDialect(access, false, onConnect);
    }

    /** Sets the statement that every later connection runs first. */
    void onConnect(String statement) {
        onConnect = List.of(statement);
    }

    @Override
    public Connection connect() throws SQLException {
        SqlServerUrl url = SqlServerUrl.parse(access.endpoint())
                .filter(parsed -> !parsed.database().isEmpty())
                .orElseThrow(() -> new SQLException("", SqlServerErrors.BAD_URL));
        Map<String, String> settings = url.properties();
        settings.putIfAbsent("applicationName", "Maskwright " + access.role());
        settings.putIfAbsent("loginTimeout", "15");
        settings.putAll(FIXED_PROPERTIES);
        String caFile = settings.remove(CaFile.PROPERTY);
        Properties properties = new Properties();
        properties.putAll(settings);
        return DriverSettings.setUp(
                caFile == null
                        ? Wire.current.connect(url.jdbcUrl(), properties)
                        : CaFile.connect(caFile, url.jdbcUrl(), properties),
                Stream.concat(Stream.of(SETTINGS), onConnect.stream()).toList());
    }

    @Override
    public DatabaseFailure translate(SQLException error, String sql, @Nullable Connection connection) {
        return new SqlServerErrors(access).translate(error, connection != null);
    }

    @Override
    public void interrupt(Connection connection) throws SQLException {
        connection.abort(Runnable::run);
    }

    @Override
    public String expression(Column column) {
        ColumnType type = column.type();
        String name = Sql.name(column.name());
        if (SqlServerTypes.text(type)) {
            return utf16(name, type);
        }
        if (SqlServerTypes.bytes(type)) {
            return "CAST(" + name + " AS varbinary(" + (type.maxLength() == ColumnType.UNLIMITED ? "max" : "8000")
                    + "))";
        }
        return switch (SqlServerTypes.name(type)) {
            case "tinyint", "smallint", "int", "bigint", "float", "real" -> name;
            case "money", "smallmoney" -> spelled(name, 2);
            case "smalldatetime" -> spelled(name, 120);
            case "date", "time", "datetime", "datetime2" -> spelled(name, 121);
            case "datetimeoffset" -> "REPLACE(REPLACE(" + spelled(name, 121) + ", ' +', '+'), ' -', '-')";
            case "uniqueidentifier" -> "LOWER(" + spelled(name, 0) + ")";
            default -> spelled(name, 0);
        };
    }

    @Override
    public String shortened(Column column) {
        boolean text = SqlServerTypes.text(column.type());
        return text || SqlServerTypes.bytes(column.type())
                ? "SUBSTRING(" + expression(column) + ", 1, " + Sampler.VALUE_LENGTH * (text ? 2 : 1) + ")"
                : expression(column);
    }

    @Override
    public byte @Nullable [] field(ResultSet row, int position, Column column) throws SQLException {
        ColumnType type = column.type();
        if (SqlServerTypes.bytes(type)) {
            return row.getBytes(position);
        }
        if (SqlServerTypes.text(type)) {
            byte[] units = row.getBytes(position);
            return units == null ? null : decode(units, column).getBytes(UTF_8);
        }
        String value = switch (type.base()) {
            case "float" -> Double.toString(row.getDouble(position));
            case "real" -> Float.toString(row.getFloat(position));
            default -> row.getString(position);
        };
        return row.wasNull() ? null : value.getBytes(UTF_8);
    }

    /** In the column's own type and collation, so that it compares as the column sorts. What does not convert is NULL. */
    @Override
    public String literal(Column column, String value) {
        ColumnType type = column.type();
        if (SqlServerTypes.bytes(type)) {
            return "NULL";
        }
        if (type.kind() != ValueKind.TEXT) {
            return "TRY_CAST(" + Tsql.text(value) + " AS " + type.base() + ")";
        }
        return SqlServerTypes.UNICODE.equals(type.charset())
                ? Tsql.text(value)
                : "CAST(" + Tsql.text(value) + SqlServerTypes.collation(type) + " AS varchar(8000))";
    }

    @Override
    public String page(String orderedQuery, long skipped, int rows) {
        return SqlDialect.super.page(orderedQuery, skipped, Math.max(1, rows));
    }

    @Override
    public String first(String query, int rows) {
        return query.replaceFirst("^SELECT ", "SELECT TOP (" + rows + ") ");
    }

    private static String spelled(String name, int style) {
        return "CONVERT(varchar(50), " + name + ", " + style + ")";
    }

    /** As bytes, since the driver would replace half a surrogate pair in silence. */
    private static String utf16(String name, ColumnType type) {
        boolean small = type.maxLength() <= 4000;
        String unicode = "CAST(" + name + " AS nvarchar(" + (small ? "4000" : "max") + "))";
        String bytes = "CAST(" + unicode + " AS varbinary(" + (small ? "8000" : "max") + "))";
        // Bytes that the code page does not define would not come back. They are given as one byte, which is no UTF-16.
        return SqlServerTypes.multiByte(type)
                ? "CASE WHEN CAST(CAST(" + unicode + " AS varchar(max)) AS varbinary(max)) <> CAST(CAST(" + name
                        + " AS varchar(max)) AS varbinary(max)) THEN 0x00 ELSE " + bytes + " END"
                : bytes;
    }

    private String decode(byte[] units, Column column) {
        try {
            return exact
                    ? UTF_16LE.newDecoder().decode(ByteBuffer.wrap(units)).toString()
                    : new String(units, UTF_16LE);
        } catch (CharacterCodingException malformed) {
            throw new DatabaseFailure(
                    DatabaseFailure.Kind.OTHER,
                    "The column " + column.name() + " holds text that is not valid in its encoding,"
                            + " such as half a surrogate pair, and cannot be carried exactly. Correct the value.");
        }
    }
}
