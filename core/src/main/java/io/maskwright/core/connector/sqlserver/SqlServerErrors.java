package io.maskwright.core.connector.sqlserver;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.DatabaseFailure;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Words the server's errors. Its own text is repeated only for codes that name objects, never values. */
record SqlServerErrors(Access access) {
    static final String BAD_URL = "MW001";
    static final String BAD_CA_FILE = "MW002";
    static final Set<Integer> LOGIN = Set.of(18452, 18456, 18470, 18486, 18487, 18488);
    static final int NO_DATABASE = 4060;

    private static final Set<Integer> TRANSIENT = Set.of(
            64, 233, 596, 601, 1205, 3960, 3961, 4221, 6005, 10053, 10054, 10928, 10929, 40020, 40143, 40166, 40197,
            40501, 40540, 40613, 42108, 42109, 49918, 49919, 49920);
    private static final Set<Integer> DENIED = Set.of(229, 230, 262, 297, 300, 916, 1088, 2557, 2760, 15151, 15247);
    private static final Set<Integer> DUPLICATE = Set.of(219, 1913, 2714);
    private static final Set<Integer> FULL = Set.of(1101, 1105, 3958, 9002, 40544);
    private static final Set<Integer> QUOTABLE = Set.of(
            207, 208, 448, 468, 515, 1753, 1757, 1767, 1776, 1778, 2715, 3701, 3726, 3729, 3906, 3952, 4121, 4712, 4815,
            4816, 4902, 13542, 13552, 13575);
    private static final Set<Integer> UNFIT =
            Set.of(220, 232, 235, 241, 242, 244, 245, 248, 295, 515, 2628, 4815, 6522, 8114, 8115, 8152, 8169);

    /** Each reads only the start of its message: a quoted value, which could imitate anything, comes later. */
    private static final Map<Integer, Pattern> CONSTRAINTS = Map.of(
            547, Pattern.compile("The [A-Z ]+ statement conflicted with the [A-Z ]+ constraint \"([^\"]*)\""),
            1505, Pattern.compile("The CREATE UNIQUE INDEX statement [^']*'[^']*' and the index name '([^']*)'"),
            2601, Pattern.compile("Cannot insert duplicate key row in object '[^']*' with unique index '([^']*)'"),
            2627, Pattern.compile("Violation of [A-Z ]+ constraint '([^']*)'"));

    private static final Pattern COLUMN = Pattern.compile(
            "(?:Cannot insert the value NULL into|String or binary data would be truncated in table '[^']*',) column '([^']*)'");

    static boolean aboutEncryption(SQLException error) {
        return error.getErrorCode() == 0 && String.valueOf(error.getMessage()).matches("(?s).*(SSL|TLS|certificate).*");
    }

    DatabaseFailure translate(SQLException thrown, boolean connected) {
        SQLException error = thrown;
        // Bulk copy wraps the server's error in one of its own.
        while (error.getErrorCode() == 0 && error.getCause() instanceof SQLException cause) {
            error = cause;
        }
        String state = requireNonNullElse(error.getSQLState(), "");
        int code = error.getErrorCode();
        if (!connected && !TRANSIENT.contains(code)) {
            return notConnected(error, state);
        }
        if (state.startsWith("08") || TRANSIENT.contains(code)) {
            return new DatabaseFailure(
                    DatabaseFailure.Kind.TRANSIENT,
                    code == 1205
                            ? "The " + access.role() + " reported a deadlock."
                            : code == 3961
                                    ? "A table of the source was altered or truncated while it was being read."
                                    : "The connection to " + access + " was lost or interrupted (error " + code + ").");
        }
        if (state.equals("HY008")) {
            return other("A statement in the " + access.role()
                    + " timed out. Raise or remove bulk_copy.timeout and the driver's queryTimeout.");
        }
        return fromServer(code, String.valueOf(error.getMessage()));
    }

    private DatabaseFailure notConnected(SQLException error, String state) {
        if (state.equals(BAD_URL)) {
            return other("The URL of the " + access.role()
                    + " is not valid. Write it as jdbc:sqlserver://host:1433;databaseName=name,"
                    + " with \"user\" and \"password_from\" beside it.");
        }
        if (state.equals(BAD_CA_FILE)) {
            return other(
                    "The caFile of the " + access.role() + " cannot be read. Name a file of PEM or DER certificates.");
        }
        if (LOGIN.contains(error.getErrorCode())) {
            return other("The login to " + access
                    + " was refused. Check the user, the password (\"password_from\") and the way to log in.");
        }
        if (error.getErrorCode() == NO_DATABASE) {
            return other("The server of " + access + " has no such database, or this user may not open it.");
        }
        if (aboutEncryption(error)) {
            return other(
                    "The encrypted connection to " + access
                            + " failed. Name the CA's certificate in caFile, and use the host name that the server's certificate has.");
        }
        return state.startsWith("08")
                ? new DatabaseFailure(
                        DatabaseFailure.Kind.TRANSIENT,
                        "Cannot reach " + access + ". Check the host and the port, and that the server takes"
                                + " TCP connections. A named instance without a port needs the SQL Server Browser.")
                : other("Could not log in to " + access + " (error " + error.getErrorCode()
                        + "). Check the way to log in, the driver's properties and the server's firewall.");
    }

    private DatabaseFailure fromServer(int code, String text) {
        String the = "The " + access.role();
        Pattern constraint = CONSTRAINTS.get(code);
        if (constraint != null) {
            String name = nameIn(constraint, text).orElse("?");
            return new DatabaseFailure(
                    DatabaseFailure.Kind.REJECTED_ROWS,
                    the + " rejected "
                            + (code == 547 ? "rows that break the constraint" : "duplicates under the unique key")
                            + " \"" + name + "\".",
                    name);
        }
        if (UNFIT.contains(code)) {
            return new DatabaseFailure(
                    DatabaseFailure.Kind.REJECTED_ROWS,
                    the + " rejected a value that "
                            + nameIn(COLUMN, text)
                                    .map(name -> "the column \"" + name + "\"")
                                    .orElse("its column") + " cannot hold (error " + code + ").");
        }
        if (code == 1222) {
            return other("Gave up waiting for a lock in the " + access.role()
                    + ". Find the session that holds it with sp_who2, end it or let it finish, then try again.");
        }
        if (FULL.contains(code)) {
            return other(the + " has no room in its data files, its log or tempdb (error " + code
                    + "). Let them grow, or free some space.");
        }
        DatabaseFailure.Kind kind = DENIED.contains(code)
                ? DatabaseFailure.Kind.NOT_ALLOWED
                : DUPLICATE.contains(code) ? DatabaseFailure.Kind.ALREADY_EXISTS : DatabaseFailure.Kind.OTHER;
        return new DatabaseFailure(
                kind,
                the + " reported error " + code
                        + (kind != DatabaseFailure.Kind.OTHER || QUOTABLE.contains(code)
                                ? ": " + text
                                : ". Its text is withheld, since it may quote a value."));
    }

    private static Optional<String> nameIn(Pattern pattern, String text) {
        Matcher found = pattern.matcher(text);
        return found.lookingAt() ? Optional.of(found.group(1)) : Optional.empty();
    }

    private static DatabaseFailure other(String message) {
        return new DatabaseFailure(DatabaseFailure.Kind.OTHER, message);
    }
}
