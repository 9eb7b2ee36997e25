package io.maskwright.core.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.sql.SQLException;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import org.sqlite.SQLiteErrorCode;

/** Brings a workspace's database to the current format, by one numbered script a version. */
final class Format {
    private static final int VERSION = 3;
    private static final int WAL_TRIES = 1_000;
    private static final long PAUSE_NANOS = 5_000_000;

    private Format() {}

    /** On failure the caller closes the connection, which rolls back. */
    static void upgrade(Sql sql, Folder folder) throws SQLException, IOException {
        if (version(sql, folder) == VERSION) {
            return;
        }
        switchToWal(sql);
        sql.script("BEGIN IMMEDIATE");
        // Asked again, since another process may have been first.
        for (long next = version(sql, folder) + 1; next <= VERSION; next++) {
            try (InputStream script = Format.class.getResourceAsStream("format-" + next + ".sql")) {
                sql.script(new String(Objects.requireNonNull(script).readAllBytes(), UTF_8));
            }
            sql.script("PRAGMA user_version = " + next);
        }
        sql.script("COMMIT");
    }

    private static long version(Sql sql, Folder folder) throws SQLException {
        long version = sql.number("PRAGMA user_version");
        if (version > VERSION) {
            throw folder.failure("has format " + version + ", which is newer than this Maskwright reads (" + VERSION
                    + "). Upgrade Maskwright, or set MASKWRIGHT_HOME to another folder.");
        }
        return version;
    }

    /** SQLite does not wait its turn when two connections switch at once. */
    private static void switchToWal(Sql sql) throws SQLException {
        for (int tries = 1; ; tries++) {
            try {
                sql.script("PRAGMA journal_mode = WAL");
                return;
            } catch (SQLException e) {
                if (e.getErrorCode() != SQLiteErrorCode.SQLITE_BUSY.code || tries == WAL_TRIES) {
                    throw e;
                }
                LockSupport.parkNanos(PAUSE_NANOS);
            }
        }
    }
}
