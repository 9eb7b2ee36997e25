package io.maskwright.core.connector.sqlite;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.DatabaseFailure.Kind;
import io.maskwright.core.connector.jdbc.Dialect;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.job.DatabaseUrls;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.PercentEncoding;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;
import org.sqlite.SQLiteLimits;
import org.sqlite.core.Codes;

/** Opens a SQLite file. Options in the URL are ignored: some, such as {@code journal_mode=OFF}, would risk the file. */
record SqliteDialect(Access access, Path file, boolean readOnly) implements Dialect {
    private static final int NOT_A_DATABASE = 26;
    private static final int USUAL_ATTACHMENTS = 10;

    /** The driver's own two commands, and the pragmas that move SQLite's temporary files. */
    private static final Pattern OTHER_FILES = Pattern.compile("(?i)^(?:backup|restore)|(?:temp|data)_store_directory");

    /** The plain errors that name only objects. Others, such as a bad JSON path, quote a value. */
    private static final Pattern QUOTABLE = Pattern.compile(
            "no such |already exists|already another|syntax error|has no column|foreign key mismatch|incomplete input|values for");

    /** The file that a URL names, as it is written there. */
    static String path(Endpoint endpoint) {
        String path = endpoint.jdbcUrl().substring(SqliteConnector.PREFIX.length());
        return path.startsWith("file:")
                ? PercentEncoding.decode(path.replaceFirst("^file:(//(localhost)?)?(/(?=\\w:))?", "")
                        .replaceFirst("\\?.*", ""))
                : path.replaceFirst("\\?\\w+=.*", "");
    }

    static SqliteDialect of(Access access, boolean readOnly) {
        String path = path(access.endpoint());
        if (path.isEmpty() || path.startsWith(":")) {
            throw new DatabaseFailure(
                    Kind.OTHER, "The " + access.role() + " must be a file. Write its URL as jdbc:sqlite:path/to/file.");
        }
        return new SqliteDialect(access, Path.of(path).toAbsolutePath(), readOnly);
    }

    @Override
    public Connection connect() throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(readOnly);
        config.setBusyTimeout((int) Access.LOCK_WAIT.toMillis());
        config.setGetGeneratedKeys(false);
        // The driver lets one thread at a time into a connection already.
        config.setOpenMode(org.sqlite.SQLiteOpenMode.NOMUTEX);
        Connection connection = config.createConnection(DatabaseUrls.sqliteUri(file));
        isolate(connection);
        return connection;
    }

    /** Statements come not only from the job, but from the source's schema and from the restartability store. */
    @Override
    public void permit(String sql) {
        if (access.endpoint().connectsIsolated() && OTHER_FILES.matcher(sql).find()) {
            throw other("A statement for the " + access.role()
                    + " would reach another file, which an isolated connection does not.");
        }
    }

    /** VACUUM attaches a temporary database of its own. */
    void vacuum(Session session) {
        session.run("", connection -> limitAttachments(connection, USUAL_ATTACHMENTS));
        try {
            session.outsideTransaction(() -> session.execute("VACUUM"));
        } finally {
            session.quietly(this::isolate);
        }
    }

    /** Stops ATTACH and VACUUM INTO. */
    private void isolate(Connection connection) throws SQLException {
        if (access.endpoint().connectsIsolated()) {
            limitAttachments(connection, 0);
        }
    }

    private static void limitAttachments(Connection connection, int most) throws SQLException {
        connection.unwrap(SQLiteConnection.class).setLimit(SQLiteLimits.SQLITE_LIMIT_ATTACHED, most);
    }

    /** An empty database in memory, for trying out statements. */
    Session scratch() {
        try {
            Connection connection = new SQLiteConfig().createConnection(SqliteConnector.PREFIX + ":memory:");
            isolate(connection);
            return new Session(connection, this, access.cancellation());
        } catch (SQLException error) {
            throw translate(error, "", null);
        }
    }

    @Override
    public DatabaseFailure translate(SQLException error, String sql, @Nullable Connection connection) {
        String text = String.valueOf(error.getMessage()).replaceFirst("(?s)^\\[\\w+\\] .*?\\((.*)\\)$", "$1");
        String subject = "The " + access.role() + " " + file;
        boolean raised = error instanceof SQLiteException coded
                && coded.getResultCode() == SQLiteErrorCode.SQLITE_CONSTRAINT_TRIGGER;
        return switch (raised ? Codes.SQLITE_ABORT : error.getErrorCode() & 0xff) {
            case Codes.SQLITE_CONSTRAINT, Codes.SQLITE_MISMATCH -> {
                String constraint = text.startsWith("CHECK") ? text.replaceAll("'[^']*'", "'...'") : text;
                yield new DatabaseFailure(
                        Kind.REJECTED_ROWS,
                        "The " + access.role() + " rejected a row: " + constraint + ".",
                        constraint.replaceFirst(" constraint failed:", ""));
            }
            case Codes.SQLITE_BUSY, Codes.SQLITE_LOCKED ->
                other(subject + " stayed locked by another program for " + Access.LOCK_WAIT.toSeconds()
                        + " seconds. Close that program, then try again.");
            case Codes.SQLITE_FULL ->
                other(subject + " cannot grow: its disk, or the folder for temporary files, is full. Free some space.");
            case Codes.SQLITE_IOERR ->
                other(subject + " could not be read or written. Check its disk, and any limit on file size.");
            case Codes.SQLITE_CANTOPEN, Codes.SQLITE_READONLY, Codes.SQLITE_PERM ->
                other(subject + " cannot be " + (readOnly ? "read" : "written")
                        + ". Check the permissions of the file and its folder.");
            case NOT_A_DATABASE -> other(subject + " is not a SQLite database, or is encrypted. Check the path.");
            case Codes.SQLITE_CORRUPT ->
                other(subject + " is damaged. Restore it, or repair it with the .recover command of sqlite3.");
            default ->
                new DatabaseFailure(
                        text.endsWith("already exists") ? Kind.ALREADY_EXISTS : Kind.OTHER,
                        "The " + access.role() + " reported "
                                + (!raised && QUOTABLE.matcher(text).find()
                                        ? "an error: " + text + "."
                                        : "error " + error.getErrorCode()
                                                + ". Its text is withheld, since it may quote a value."));
        };
    }

    @Override
    public void interrupt(Connection connection) throws SQLException {
        connection.unwrap(SQLiteConnection.class).getDatabase().interrupt();
    }

    private static DatabaseFailure other(String message) {
        return new DatabaseFailure(Kind.OTHER, message);
    }
}
