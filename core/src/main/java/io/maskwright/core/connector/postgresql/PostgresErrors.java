package io.maskwright.core.connector.postgresql;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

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
import org.jspecify.annotations.Nullable;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

/** Words the server's errors. Its own text is repeated only for classes of error that name objects, never values. */
record PostgresErrors(Access access) {
    static final String LOCKS_SETTING = "max_locks_per_transaction";
    static final String TOO_MANY_LOCKS =
            "One snapshot locks every table, and the server has no room for so many locks. Raise its " + LOCKS_SETTING
                    + ", or divide the tables among several jobs.";

    private static final Set<String> TRANSIENT = Set.of("40001", "40P01", "53300", "57P01", "57P02", "57P03", "57P05");
    private static final Set<String> DUPLICATE = Set.of("42P07", "42710", "42P16");
    private static final Set<String> QUOTABLE_CLASSES =
            Set.of("0A", "25", "2B", "3D", "3F", "40", "42", "53", "55", "57", "58");

    private static final String BLOCKERS = """
            SELECT DISTINCT c.relname, l.pid, a.usename, a.application_name
            FROM pg_catalog.pg_locks l JOIN pg_catalog.pg_class c ON c.oid = l.relation
            LEFT JOIN pg_catalog.pg_stat_activity a ON a.pid = l.pid
            WHERE l.granted AND l.database = (SELECT oid FROM pg_catalog.pg_database WHERE datname = current_database())
              AND l.pid IS DISTINCT FROM pg_backend_pid() AND c.relkind IN ('r', 'p', 'm')
              AND c.relnamespace <> 'pg_catalog'::regnamespace AND coalesce(a.application_name, '') NOT LIKE 'maskwright %'
            ORDER BY 2, 1""";

    private record Blocker(String table, String session) {}

    DatabaseFailure translate(SQLException error, String sql, @Nullable Connection connection) {
        String state = requireNonNullElse(error.getSQLState(), "08000");
        ServerErrorMessage server = error instanceof PSQLException reported ? reported.getServerErrorMessage() : null;
        if (state.startsWith("28") || (state.equals("08004") && server == null)) {
            return new DatabaseFailure(
                    Kind.OTHER,
                    "The login to " + access + " was refused" + serverText(server)
                            + ". Check the user and the password (\"password_from\"), and that the server accepts this computer.");
        }
        if (state.startsWith("08") || (server == null && state.equals("55000"))) {
            return new DatabaseFailure(
                    Kind.TRANSIENT,
                    connection == null
                            ? "Cannot reach " + access + reason(error)
                                    + ". Check the host and the port, and that the server is running."
                            : "The connection to " + access + " was lost.");
        }
        if (server != null && String.valueOf(server.getMessage()).startsWith("could not write init file")) {
            return new DatabaseFailure(
                    Kind.OTHER,
                    "The " + access.role() + " could not start a session. Free some disk space on its server.");
        }
        if (state.equals("55P03") && connection != null) {
            return new DatabaseFailure(
                    Kind.OTHER,
                    "Gave up after waiting " + Access.LOCK_WAIT.toSeconds() + " seconds for a lock in the "
                            + access.role() + ", held by " + blockers(connection, sql)
                            + ". End that session or let it finish, then try again.");
        }
        if (server != null && (state.startsWith("22") || state.startsWith("23"))) {
            return new DatabaseFailure(
                    Kind.REJECTED_ROWS,
                    "The " + access.role() + " rejected " + rejection(state, server) + ".",
                    server.getConstraint());
        }
        // A function can raise any code with any text.
        boolean quotable = server != null
                && QUOTABLE_CLASSES.contains(state.substring(0, 2))
                && !"exec_stmt_raise".equals(server.getRoutine());
        String advice = switch (state) {
            case "53100" -> " Free some disk space on its server.";
            case "53200" ->
                server != null && String.valueOf(server.getHint()).contains(LOCKS_SETTING) ? " " + TOO_MANY_LOCKS : "";
            case "53300" -> " Lower the job's connection limit, or free connections on the server.";
            case "57P01", "57P02", "57P03" -> " Try again once the server is running.";
            case "3D000" -> " Check the name, or create the database.";
            case "42501" -> " Ask its owner for the privilege.";
            default -> quotable ? "" : " Its text is withheld, since it may quote a value; the server's log has it.";
        };
        return new DatabaseFailure(
                TRANSIENT.contains(state)
                        ? Kind.TRANSIENT
                        : DUPLICATE.contains(state) ? Kind.ALREADY_EXISTS : Kind.OTHER,
                "The " + access.role() + " reported error " + state + (quotable ? serverText(server) : "") + "."
                        + advice);
    }

    private static String serverText(@Nullable ServerErrorMessage server) {
        return server == null ? "" : ": " + server.getMessage();
    }

    private static String reason(SQLException error) {
        Throwable cause = error.getCause();
        if (cause instanceof java.net.UnknownHostException) {
            return ": the host is unknown";
        }
        return ": " + requireNonNullElse((cause instanceof IOException ? cause : error).getMessage(), "it hung up");
    }

    private static String rejection(String state, ServerErrorMessage server) {
        String constraint = server.getConstraint() == null ? "" : " \"" + server.getConstraint() + "\"";
        return switch (state) {
            case "23505" -> "duplicates under the unique key" + constraint;
            case "23503" -> "rows that have no parent under the foreign key" + constraint;
            case "23514" ->
                constraint.isEmpty()
                        ? "a row for which it has no partition"
                        : "a row that breaks the check" + constraint;
            case "23502" -> "a NULL in the NOT NULL column \"" + server.getColumn() + "\"";
            case "23P01" -> "rows that conflict under the exclusion constraint" + constraint;
            case "22001" -> "a value that is too long for its column";
            case "22003" -> "a number that is too large for its column";
            case "22P05", "22021" -> "text that its character set cannot hold";
            case "22P02" -> "a value that its column's type does not accept";
            default -> "a value (error " + state + ")";
        };
    }

    private static String blockers(Connection connection, String sql) {
        List<Blocker> all = new ArrayList<>();
        try (Statement statement = connection.createStatement()) {
            connection.rollback();
            try (ResultSet row = statement.executeQuery(BLOCKERS)) {
                while (row.next()) {
                    all.add(new Blocker(
                            row.getString(1),
                            "session " + row.getInt(2) + " (user " + row.getString(3) + ", application \""
                                    + row.getString(4) + "\")"));
                }
            }
        } catch (SQLException unavailable) {
            return "another session";
        }
        List<Blocker> named =
                all.stream().filter(blocker -> sql.contains(blocker.table())).toList();
        return all.isEmpty()
                ? "a session that has since ended"
                : (named.isEmpty() ? all : named)
                        .stream()
                                .limit(5)
                                .map(blocker -> blocker.session() + " on " + blocker.table())
                                .collect(joining(" or "));
    }
}
