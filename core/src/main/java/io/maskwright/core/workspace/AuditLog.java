package io.maskwright.core.workspace;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who approved, previewed, ran and exported what. Events are only ever added. */
public final class AuditLog {
    public enum Action {
        APPROVAL,
        PREVIEW,
        RUN,
        CLEAN,
        KEY_EXPORT
    }

    /**
     * One thing that somebody did.
     *
     * @param by a login name, or the name of an API key
     * @param subject a job's name, or a key's fingerprint
     * @param executionId null unless it was done to an execution
     */
    public record Event(
            Instant time,
            String by,
            Action action,
            String subject,
            @Nullable Long executionId,
            String detail) {}

    private final Database database;

    AuditLog(Database database) {
        this.database = database;
    }

    /** The login name under which this process runs. */
    public static String localUser() {
        return System.getProperty("user.name");
    }

    /** Records what the local user has just done. The detail must hold no row value and no password. */
    public void record(Action action, String subject, String detail) {
        record(localUser(), action, subject, null, detail);
    }

    public void record(String by, Action action, String subject, @Nullable Long executionId, String detail) {
        database.change(sql -> sql.update(
                "INSERT INTO audit (time, actor, action, subject, execution_id, detail) VALUES (?, ?, ?, ?, ?, ?)",
                Instant.now(),
                by,
                action,
                subject,
                executionId,
                detail));
    }

    /** Oldest first. */
    public List<Event> events() {
        return select("1");
    }

    /** The events of an execution, of its job outside any execution, and of its key. */
    public List<Event> events(long executionId, String jobName, String keyFingerprint) {
        return select(
                "execution_id = ? OR (execution_id IS NULL AND subject = CASE action WHEN ? THEN ? ELSE ? END)",
                executionId,
                Action.KEY_EXPORT,
                keyFingerprint,
                jobName);
    }

    private List<Event> select(String condition, Object... values) {
        return database.list("SELECT * FROM audit WHERE " + condition + " ORDER BY id", AuditLog::read, values);
    }

    private static Event read(ResultSet row) throws SQLException {
        return new Event(
                Sql.time(row, "time"),
                row.getString("actor"),
                Action.valueOf(row.getString("action")),
                row.getString("subject"),
                row.getObject("execution_id") == null ? null : row.getLong("execution_id"),
                row.getString("detail"));
    }
}
