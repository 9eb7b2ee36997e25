package io.maskwright.core.workspace;

import io.maskwright.core.job.DatabaseUrls;
import io.maskwright.core.problem.MaskwrightException;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/**
 * The workspace's SQLite database: one connection, opened on first use, and one transaction at a time. A commit
 * survives a kill but does not wait for the disk.
 */
final class Database {
    private static final String NAME = "workspace.db";
    private static final int BUSY_MILLIS = 30_000;

    interface Work<T> {
        T on(Sql sql) throws SQLException;
    }

    interface Change {
        void on(Sql sql) throws SQLException;
    }

    private final Folder folder;
    private @Nullable Sql connected;
    private boolean closed;

    Database(Folder folder) {
        this.folder = folder;
    }

    /** Empty if there is no database yet: reading makes none. */
    synchronized <T> Optional<T> find(Work<Optional<T>> query) {
        boolean absent = connected == null && Files.notExists(folder.path().resolve(NAME));
        return absent ? Optional.empty() : transaction("BEGIN", query, "COMMIT");
    }

    <T> List<T> list(String query, Sql.RowReader<T> reader, Object... values) {
        return find(sql -> Optional.of(sql.list(query, reader, values))).orElse(List.of());
    }

    <T> Optional<T> first(String query, Sql.RowReader<T> reader, Object... values) {
        return find(sql -> sql.first(query, reader, values));
    }

    synchronized <T> T write(Work<T> work) {
        return transaction("BEGIN IMMEDIATE", work, "COMMIT");
    }

    void change(Change change) {
        write(withoutResult(change));
    }

    /** Also survives a power cut, at the price of waiting for the disk. */
    synchronized void changeDurably(Change change) {
        transaction(
                "PRAGMA synchronous = FULL; BEGIN IMMEDIATE",
                withoutResult(change),
                "COMMIT; PRAGMA synchronous = NORMAL");
    }

    /** What is asked later, such as the tables of a listed execution, gets a connection of its own. */
    synchronized void close() {
        closed = true;
        disconnect();
    }

    private static Work<Boolean> withoutResult(Change change) {
        return sql -> {
            change.on(sql);
            return true;
        };
    }

    private <T> T transaction(String begin, Work<T> work, String commit) {
        boolean committed = false;
        try {
            Sql sql = connect();
            sql.script(begin);
            T result = work.on(sql);
            sql.script(commit);
            committed = true;
            return result;
        } catch (SQLException e) {
            throw explain(e);
        } catch (IOException e) {
            throw folder.unusable();
        } finally {
            // Closing rolls back, whichever state a failure left the transaction in.
            if (!committed || closed) {
                disconnect();
            }
        }
    }

    private Sql connect() throws SQLException, IOException {
        Sql sql = connected;
        if (sql == null) {
            SQLiteConfig config = new SQLiteConfig();
            config.setBusyTimeout(BUSY_MILLIS);
            config.setGetGeneratedKeys(false);
            // SQLite gives its WAL files the permissions of the database file.
            sql = new Sql(config.createConnection(DatabaseUrls.sqliteUri(folder.ensureFile(NAME))));
            connected = sql;
            sql.script("PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON");
            Format.upgrade(sql, folder);
        }
        return sql;
    }

    private void disconnect() {
        Sql sql = connected;
        connected = null;
        if (sql != null) {
            try {
                sql.connection().close();
            } catch (SQLException e) {
                throw explain(e);
            }
        }
    }

    private MaskwrightException explain(SQLException e) {
        return switch (SQLiteErrorCode.getErrorCode(e.getErrorCode())) {
            case SQLITE_FULL -> folder.failure("is on a full disk. Free some space there and try again.");
            case SQLITE_BUSY, SQLITE_LOCKED ->
                folder.failure("is locked by another program. Close what has " + NAME + " open and try again.");
            case SQLITE_CORRUPT, SQLITE_NOTADB ->
                folder.failure("has a damaged " + NAME + ". Move that file away, which loses only the history of"
                        + " executions, and try again.");
            default -> folder.unusable();
        };
    }
}
