package io.maskwright.core.workspace;

import io.maskwright.core.workspace.Execution.Attempt;
import io.maskwright.core.workspace.Progress.TableRows;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An execution as its rows have it, which is "running" even if its process has died since.
 *
 * @param updateTime its last sign of life
 * @param retired whether it was cleaned or superseded
 */
record StoredExecution(Execution execution, Instant updateTime, boolean retired) {

    static Optional<StoredExecution> read(Sql sql, long id) throws SQLException {
        return read(sql, id, ListTable.TABLES.read(sql, id));
    }

    /** Reads all but the tables, which are by far the most. */
    static Optional<StoredExecution> read(Sql sql, long id, List<TableRows> tables) throws SQLException {
        return sql.first(
                "SELECT e.*, j.name, j.target FROM execution e JOIN job j ON j.id = e.job_id WHERE e.id = ?",
                row -> fromRow(sql, row, tables),
                id);
    }

    private static StoredExecution fromRow(Sql sql, ResultSet row, List<TableRows> tables) throws SQLException {
        long id = row.getLong("id");
        Status status = Sql.status(row);
        boolean retired = row.getBoolean("retired");
        Execution execution = new Execution(
                id,
                row.getLong("job_id"),
                row.getString("name"),
                row.getString("target"),
                status,
                Sql.time(row, "create_time"),
                Sql.optionalTime(row, "end_time"),
                row.getString("error"),
                status.unfinished() && !retired,
                ListTable.ATTEMPTS.read(sql, id),
                new Progress(
                        row.getString("activity"),
                        ListTable.TASKS.read(sql, id),
                        tables,
                        ListTable.RESTORED.read(sql, id)));
        return new StoredExecution(execution, Sql.time(row, "update_time"), retired);
    }

    /** The same execution with its open attempt ended. */
    Execution ended(Status status, Instant time, @Nullable String error, Progress progress) {
        List<Attempt> attempts = execution.attempts().stream()
                .map(attempt -> attempt.endTime() != null
                        ? attempt
                        : new Attempt(attempt.number(), status, attempt.startTime(), time, error))
                .toList();
        return new Execution(
                execution.id(),
                execution.jobId(),
                execution.jobName(),
                execution.target(),
                status,
                execution.createTime(),
                time,
                error,
                status.unfinished() && !retired,
                attempts,
                progress);
    }

    /** Stores the given attempts, all ended, and opens the next. */
    void openAttemptAfter(Sql sql, List<Attempt> ended) throws SQLException {
        List<Attempt> attempts = new ArrayList<>(ended);
        attempts.add(new Attempt(ended.size() + 1, Status.RUNNING, Instant.now(), null, null));
        ListTable.ATTEMPTS.write(sql, execution.id(), execution.attempts(), attempts);
    }
}
