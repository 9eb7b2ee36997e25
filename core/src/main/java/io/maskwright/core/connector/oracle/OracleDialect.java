package io.maskwright.core.connector.oracle;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.Sampler;
import io.maskwright.core.connector.jdbc.DriverSettings;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.connector.jdbc.SqlDialect;
import io.maskwright.core.schema.Column;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;
import oracle.jdbc.OracleConnection;
import org.jspecify.annotations.Nullable;

/** Opens connections whose answers do not depend on this computer's language or time zone, and spells values. */
final class OracleDialect implements SqlDialect {
    static final int OLDEST_VERSION = 19;

    /** DBMS_METADATA leaves out BYTE, so lengths must mean bytes. A parallel query would shuffle the rows. */
    private static final List<String> SETTINGS = List.of(
            // These two reset other settings, so they come first.
            "ALTER SESSION SET NLS_LANGUAGE = 'AMERICAN' NLS_TERRITORY = 'AMERICA'",
            "ALTER SESSION SET TIME_ZONE = '+00:00'",
            "ALTER SESSION SET NLS_CALENDAR = 'GREGORIAN' NLS_SORT = 'BINARY' NLS_COMP = 'BINARY' NLS_LENGTH_SEMANTICS = 'BYTE' NLS_NCHAR_CONV_EXCP = 'TRUE'",
            "ALTER SESSION SET DDL_LOCK_TIMEOUT = " + Access.LOCK_WAIT.toSeconds(),
            "ALTER SESSION SET RECYCLEBIN = OFF",
            "ALTER SESSION DISABLE PARALLEL QUERY");

    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?(E-?\\d+)?");

    private final Access access;

    OracleDialect(Access access) {
        this.access = access;
    }

    @Override
    public Connection connect() throws SQLException {
        OracleUrl url = OracleUrl.of(access.endpoint());
        Connection opened = DriverManager.getDriver(url.forDriver()).connect(url.forDriver(), properties());
        if (opened == null) {
            throw new SQLException("", "", OracleErrors.BAD_URL);
        }
        Connection connection = RollbackOnClose.guard(opened);
        try {
            connection.setAutoCommit(false);
            if (connection.getMetaData().getDatabaseMajorVersion() < OLDEST_VERSION) {
                throw new SQLException("", "", OracleErrors.TOO_OLD);
            }
        } catch (SQLException error) {
            connection.close();
            throw error;
        }
        List<String> statements = new ArrayList<>(SETTINGS);
        if (!url.schema().isEmpty()) {
            statements.add("ALTER SESSION SET CURRENT_SCHEMA = " + url.quotedSchema());
        }
        return DriverSettings.setUp(connection, statements);
    }

    private Properties properties() {
        Properties properties = DriverSettings.of(
                access.endpoint(),
                Map.of(
                        "v$session.program",
                        "maskwright " + access.role(),
                        "oracle.net.CONNECT_TIMEOUT",
                        "10000",
                        "oracle.net.keepAlive",
                        "true",
                        "oracle.jdbc.timezoneAsRegion",
                        "false",
                        "oracle.jdbc.fanEnabled",
                        "false",
                        "defaultRowPrefetch",
                        "200"));
        properties.remove(OracleUrl.SCHEMA);
        // The driver knows a certificate file only by the ending .pem.
        if (properties.getProperty(OracleLogin.CA_FILE, "").matches("(?i).*\\.(pem|crt|cer)")) {
            properties.putIfAbsent(OracleLogin.CA_FILE + "Type", "PEM");
        }
        return properties;
    }

    @Override
    public DatabaseFailure translate(SQLException error, String sql, @Nullable Connection connection) {
        return new OracleErrors(access).translate(error, sql, connection != null);
    }

    @Override
    public void interrupt(Connection connection) throws SQLException {
        connection.unwrap(OracleConnection.class).cancel();
    }

    @Override
    public String expression(Column column) {
        return OracleType.of(column).reading(column);
    }

    /** No function takes a LONG, so that is read whole. */
    @Override
    public String shortened(Column column) {
        return switch (OracleType.of(column)) {
            case VARCHAR2, NVARCHAR2, CLOB, NCLOB, XML, JSON ->
                "SUBSTR(" + expression(column) + ", 1, " + Sampler.VALUE_LENGTH + ")";
            case BLOB -> "TO_BLOB(DBMS_LOB.SUBSTR(" + expression(column) + ", " + Sampler.VALUE_LENGTH + ", 1))";
            default -> expression(column);
        };
    }

    @Override
    public byte @Nullable [] field(ResultSet row, int position, Column column) throws SQLException {
        return new FieldReader(row, position, column).read();
    }

    /** A value that the type cannot hold becomes NULL, which equals nothing. */
    @Override
    public String literal(Column column, String value) {
        OracleType type = OracleType.of(column);
        return switch (type) {
            case NUMBER, BINARY_FLOAT, BINARY_DOUBLE -> NUMBER.matcher(value).matches() ? value : "NULL";
            case DATE, TIMESTAMP, ZONED ->
                OracleTime.parse(value)
                        .map(time -> filled(type, time.parameters(type)))
                        .orElse("NULL");
            default -> (type.national() ? "N" : "") + filled(type, List.of(value));
        };
    }

    private static String filled(OracleType type, List<String> values) {
        return type.placeholder()
                .replace("?", "%s")
                .formatted(values.stream().map(Sql::text).toArray());
    }

    @Override
    public String fromNothing() {
        return " FROM dual";
    }

    @Override
    public boolean large(Column column) {
        return OracleType.of(column).large();
    }
}
