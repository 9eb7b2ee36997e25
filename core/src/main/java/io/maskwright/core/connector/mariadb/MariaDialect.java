package io.maskwright.core.connector.mariadb;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.Sampler;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.jdbc.DriverSettings;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.connector.jdbc.SqlDialect;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.ValueKind;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mariadb.jdbc.Configuration;
import org.mariadb.jdbc.Driver;

/** Opens connections that take standard quoting, keep a zero as a zero, and read every value as the server spells it. */
final class MariaDialect implements SqlDialect {
    /** Statements that need another mode, as a trigger does, are followed by this one. */
    static final String USUAL_MODE = "SET NAMES utf8mb4, SESSION sql_mode ="
            + " 'ANSI_QUOTES,STRICT_ALL_TABLES,NO_AUTO_VALUE_ON_ZERO,ALLOW_INVALID_DATES,NO_ENGINE_SUBSTITUTION'";

    /** A throttled or busy run leaves its connections waiting for long. */
    private static final String SETTINGS = """
            SET SESSION time_zone = '+00:00', sql_quote_show_create = 1, sql_select_limit = 18446744073709551615, sql_safe_updates = 0,
              sql_notes = 1, max_error_count = 64, foreign_key_checks = 0, unique_checks = 1, net_write_timeout = 86400,
              wait_timeout = 2147483, lock_wait_timeout = %1$d, innodb_lock_wait_timeout = %1$d
              /*M!100500 , max_statement_time = 0, in_predicate_conversion_threshold = 0, system_versioning_alter_history = KEEP */
              /*M!101100 , system_versioning_insert_history = 1 */
              /*!80003 , max_execution_time = 0, information_schema_stats_expiry = 0 */""";

    /** Types that the server would take for their raw bytes, unless it is told that they are text. */
    private static final Set<String> SPELLED = Set.of("uuid", "inet4", "inet6", "json");

    /** All of the driver's ways to log in but Kerberos. */
    private static final String PASSWORD_LOGINS =
            "mysql_native_password,caching_sha2_password,client_ed25519,parsec,dialog,mysql_clear_password";

    /** The driver hands the server any file that a statement names after these words, even in a comment. */
    private static final Pattern LOCAL_FILE = Pattern.compile("(?i)LOCAL\\s++INFILE");

    private final Access access;
    private final boolean source;
    private volatile List<String> onConnect = List.of();

    MariaDialect(Access access, boolean source) {
        this.access = access;
        this.source = source;
    }

    static Configuration configuration(Endpoint endpoint, String role) throws SQLException {
        // The driver refuses MySQL's scheme.
        String url = MariaConnector.PREFIX + endpoint.jdbcUrl().replaceFirst("^jdbc:\\w+:", "");
        Map<String, String> defaults = new HashMap<>(Map.of(
                "connectTimeout",
                "10000",
                "tinyInt1isBit",
                "false",
                "allowLocalInfile",
                "true",
                "connectionAttributes",
                "program_name:maskwright " + role));
        // The driver insists on verified TLS, which a server on this computer neither needs nor usually has.
        if (url.matches("jdbc:mariadb://(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?/.*")) {
            defaults.putAll(Map.of("sslMode", "disable", "allowPublicKeyRetrieval", "true"));
        }
        if (endpoint.connectsIsolated()) {
            defaults.putAll(Map.of("fallbackToSystemKeyStore", "false", "restrictedAuth", PASSWORD_LOGINS));
        }
        return Configuration.parse(url, DriverSettings.of(endpoint, defaults));
    }

    /** Adds statements that every later connection runs first. */
    void onConnect(List<String> statements) {
        onConnect = statements;
    }

    @Override
    public Connection connect() throws SQLException {
        List<String> statements = new ArrayList<>(List.of(
                USUAL_MODE,
                SETTINGS.formatted(Access.LOCK_WAIT.toSeconds()),
                "SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ" + (source ? ", READ ONLY" : "")));
        statements.addAll(onConnect);
        Configuration configuration;
        try {
            configuration = configuration(access.endpoint(), access.role());
        } catch (SQLException | IllegalArgumentException malformed) {
            throw new SQLException("", MariaErrors.BAD_URL);
        }
        if (configuration.database() == null) {
            throw new SQLException("", MariaErrors.BAD_URL);
        }
        return DriverSettings.setUp(Driver.connect(configuration), statements);
    }

    @Override
    public void permit(String sql) {
        if (access.endpoint().connectsIsolated() && LOCAL_FILE.matcher(sql).find()) {
            throw new DatabaseFailure(
                    DatabaseFailure.Kind.OTHER,
                    "A statement for the " + access.role()
                            + " holds the words LOCAL INFILE, and an isolated connection sends no file. Remove them.");
        }
    }

    @Override
    public DatabaseFailure translate(SQLException error, String sql, @Nullable Connection connection) {
        return new MariaErrors(access).translate(error, connection);
    }

    @Override
    public void interrupt(Connection connection) throws SQLException {
        // The driver has the server kill the session too.
        connection.abort(Runnable::run);
    }

    @Override
    public String expression(Column column) {
        String name = Sql.name(column.name());
        if (column.type().charset() != null || column.type().base().endsWith("blob")) {
            return name;
        }
        // A FLOAT prints with six digits. CONCAT gives the server's own spelling, which the driver then leaves alone.
        return column.type().base().startsWith("float")
                ? "CONCAT(CAST(" + name + " AS DOUBLE))"
                : column.type().kind() == ValueKind.BINARY || column.type().trait() == ColumnType.Trait.RAW
                        ? "CAST(" + name + " AS BINARY)"
                        : "CONCAT(" + name + ")";
    }

    @Override
    public String shortened(Column column) {
        return "LEFT(" + expression(column) + ", " + Sampler.VALUE_LENGTH + ")";
    }

    @Override
    public byte @Nullable [] field(ResultSet row, int position, Column column) throws SQLException {
        return row.getBytes(position);
    }

    @Override
    public String literal(Column column, String value) {
        boolean number = Set.of(ValueKind.INTEGER, ValueKind.DECIMAL)
                        .contains(column.type().kind())
                && value.matches("-?\\d+(\\.\\d+)?");
        return number ? value : text(value);
    }

    @Override
    public String page(String orderedQuery, long skipped, int rows) {
        return orderedQuery + " LIMIT " + rows + " OFFSET " + skipped;
    }

    @Override
    public String first(String query, int rows) {
        return query + " LIMIT " + rows;
    }

    /** Here a backslash escapes as well. */
    static String text(String value) {
        return Sql.text(value.replace("\\", "\\\\"));
    }

    /** Whether the column's bytes travel in its own character set, which is exact even for bytes that it does not define. */
    static boolean travelsRaw(TableCopy copy, Column column) {
        ColumnType from = column.type();
        return from.charset() != null
                && !copy.masked().contains(column.name())
                && copy.format().equals(copy.loadFormat())
                && copy.target()
                        .column(column.name())
                        .filter(to -> charsetName(to.type()).equals(charsetName(from)))
                        .isPresent();
    }

    /** Whether the server must be told that the column's field is UTF-8 text. */
    static boolean needsConversion(TableCopy copy, Column column) {
        ColumnType to = copy.target().column(column.name()).orElseThrow().type();
        return SPELLED.contains(to.base())
                || (to.charset() != null && !to.charset().equals("UTF-8") && !travelsRaw(copy, column));
    }

    private static String charsetName(ColumnType type) {
        return type.declared().replaceFirst("(?s).* CHARACTER SET ", "");
    }

    @Override
    public String allRows(Table table) {
        return MariaCatalog.allRows(table);
    }
}
