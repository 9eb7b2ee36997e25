package io.maskwright.core.connector.mariadb;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.DatabaseFailure.Kind;
import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Words the server's errors and load warnings. Its own text is repeated only for codes that name objects, never values. */
record MariaErrors(Access access) {
    static final String BAD_URL = "MW001";

    private static final Set<Integer> TRANSIENT = Set.of(1020, 1040, 1053, 1203, 1213, 1226, 1317, 1412, 1927);
    private static final Set<Integer> LOGIN = Set.of(1045, 1130, 1698);
    private static final Set<Integer> DENIED = Set.of(1044, 1142, 1143, 1227, 1370, 1419);
    private static final Set<Integer> DUPLICATE = Set.of(1050, 1061, 1304, 1359, 1826);
    private static final Set<Integer> QUOTABLE =
            Set.of(1005, 1049, 1051, 1054, 1071, 1091, 1118, 1146, 1273, 1286, 1290, 1305, 1356, 1418, 1449, 1553);
    private static final Set<Integer> UNFIT =
            Set.of(1048, 1261, 1262, 1263, 1264, 1265, 1292, 1300, 1366, 1406, 1416, 1977, 3140, 3854);

    // Each takes the last such phrase: a quoted value, which comes earlier, could hold one too.
    private static final Pattern KEY = Pattern.compile("(?s).* for key '(?:[^'.]*\\.)?([^']*)'");
    private static final Pattern CHECK =
            Pattern.compile("(?is)(?:\\(conn=\\d+\\) )?(?:CONSTRAINT|Check constraint) [`'\"]([^`'\"]*).*");
    private static final Pattern COLUMN = Pattern.compile(
            "(?is).*column (?:[`'\"][^`'\"]*[`'\"]\\.)*[`'\"]([^`'\"]*)[`'\"] (?:at row \\d+|cannot be null)");

    /** The system's own error, which the server passes on under many codes. */
    private static final Pattern NO_SPACE = Pattern.compile("(?i)(?:errcode|errno|error):? (?:28|122)\\b");

    private static final String BLOCKERS = """
            SELECT CONCAT('session ', id, ' (user ', user, ')') FROM information_schema.processlist
            WHERE id <> CONNECTION_ID() AND db = DATABASE() AND command <> 'Daemon' ORDER BY time DESC LIMIT 5""";

    DatabaseFailure translate(SQLException error, @Nullable Connection connection) {
        int code = error.getErrorCode();
        // The pool gives no state for a connection that has closed, nor does the driver for each failed read.
        boolean broken = code == 0 && (error.getSQLState() == null || error.getCause() instanceof IOException);
        String state = broken && connection != null ? "08000" : requireNonNullElse(error.getSQLState(), "");
        String text = String.valueOf(error.getMessage()).replaceFirst("^\\(conn=\\d+\\) ", "");
        if (state.equals(BAD_URL)) {
            return new DatabaseFailure(
                    Kind.OTHER,
                    "The URL of the " + access.role() + " is not valid."
                            + " Write it as jdbc:mariadb://host:3306/database, with \"user\" and \"password_from\" beside it.");
        }
        if (LOGIN.contains(code) || state.startsWith("28") || state.equals("S1009")) {
            return new DatabaseFailure(
                    Kind.OTHER,
                    "The login to " + access + " was refused. Check the user and the password (\"password_from\"),"
                            + " and that the server accepts this computer"
                            + (state.equals("S1009") ? "; this login needs TLS (sslMode)." : "."));
        }
        if (connection == null && text.matches("(?s).*(ssl|SSL|TLS|certificate).*")) {
            return new DatabaseFailure(
                    Kind.OTHER,
                    "The encrypted connection to " + access + " failed. Name the CA's certificate in serverSslCert or,"
                            + " if the server has no TLS, set sslMode to disable.");
        }
        if (code == 1153) {
            return new DatabaseFailure(
                    Kind.OTHER,
                    "A row is larger than the " + access.role() + "'s max_allowed_packet. Raise that setting.");
        }
        if (state.startsWith("08") || TRANSIENT.contains(code)) {
            return new DatabaseFailure(
                    Kind.TRANSIENT,
                    connection == null
                            ? "Cannot reach " + access
                                    + ". Check the host, the port and the TLS settings, and that the server is running."
                            : code == 1213
                                    ? "The " + access.role() + " reported a deadlock."
                                    : "The connection to " + access + " was lost.");
        }
        if (code == 1205 && connection != null) {
            return new DatabaseFailure(
                    Kind.OTHER,
                    "Gave up after waiting " + Access.LOCK_WAIT.toSeconds() + " seconds for a lock in the "
                            + access.role() + ", held by " + blockers(connection)
                            + ". End that session or let it finish, then try again.");
        }
        return translate(code, text);
    }

    /** Also for a warning, which is what LOAD DATA LOCAL makes of an error. */
    DatabaseFailure translate(int code, String text) {
        String rejected = "The " + access.role() + " rejected ";
        if (code == 1062 || code == 1586) {
            String key = group(KEY, text);
            return new DatabaseFailure(
                    Kind.REJECTED_ROWS, rejected + "duplicates under the unique key \"" + key + "\".", key);
        }
        if (code == 4025 || code == 3819) {
            String check = group(CHECK, text);
            return new DatabaseFailure(
                    Kind.REJECTED_ROWS,
                    rejected + "a row that breaks the check \"" + check + "\".",
                    check.replaceFirst(".*\\.", ""));
        }
        if (UNFIT.contains(code) || code == 1526) {
            return new DatabaseFailure(
                    Kind.REJECTED_ROWS,
                    rejected
                            + (code == 1526
                                    ? "a row for which it has no partition."
                                    : "a value that the column \"" + group(COLUMN, text)
                                            + "\" cannot hold exactly (error " + code + ")."));
        }
        if (code == 1064) {
            return new DatabaseFailure(
                    Kind.OTHER,
                    "The " + access.role()
                            + " reported error 1064, a mistake of syntax. Its text is withheld, since it may quote a value.");
        }
        if (code == 1114 || code == 1021 || NO_SPACE.matcher(text).find()) {
            return new DatabaseFailure(
                    Kind.OTHER, "The " + access.role() + " is full. Free some disk space on its server.");
        }
        Kind kind =
                DENIED.contains(code) ? Kind.NOT_ALLOWED : DUPLICATE.contains(code) ? Kind.ALREADY_EXISTS : Kind.OTHER;
        return new DatabaseFailure(
                kind,
                "The " + access.role() + " reported error " + code
                        + (kind != Kind.OTHER || QUOTABLE.contains(code)
                                ? ": " + text + "."
                                : ". Its text is withheld, since it may quote a value."));
    }

    private static String group(Pattern pattern, String text) {
        Matcher found = pattern.matcher(text);
        return found.matches() ? found.group(1) : "?";
    }

    /** The server does not say who holds a table's lock, so these are the database's oldest sessions. */
    private static String blockers(Connection connection) {
        List<String> sessions = new ArrayList<>();
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(BLOCKERS)) {
            while (row.next()) {
                sessions.add(row.getString(1));
            }
        } catch (SQLException unavailable) {
            return "another session";
        }
        return sessions.isEmpty() ? "a session that this user may not see" : String.join(" or ", sessions);
    }
}
