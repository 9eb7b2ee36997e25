package io.maskwright.core.workspace;

import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The execution that this process is running. Thread-safe. Closed without a finish, it reads as failed. */
public final class ActiveExecution implements AutoCloseable {
    private final Database database;
    private final Locks.Held lock;
    private final long id;

    /** Volatile, so that a view never waits for a write. */
    private volatile Execution state;

    private volatile boolean cancelSeen;
    private Progress saved;
    private boolean over;

    ActiveExecution(Database database, Locks.Held lock, StoredExecution stored) {
        this.database = database;
        this.lock = lock;
        state = stored.execution();
        id = stored.execution().id();
        saved = stored.execution().progress();
    }

    public long id() {
        return id;
    }

    /** The text is stored as it is: it must hold no row value and no password. */
    public void log(String text) {
        database.change(sql -> {
            Instant now = Instant.now();
            sql.update("INSERT INTO log_line (execution_id, time, text) VALUES (?, ?, ?)", id, now, text);
            sql.update("UPDATE execution SET update_time = ? WHERE id = ?", now, id);
        });
    }

    /** Writes what differs from the last call. A timer's late call, after the finish, does nothing. */
    public synchronized void save(Progress progress) {
        if (over || progress.equals(saved)) {
            return;
        }
        Progress current = new Progress(
                progress.activity(),
                List.copyOf(progress.tasks()),
                List.copyOf(progress.tables()),
                List.copyOf(progress.postLoad()));
        database.change(sql -> writeProgress(sql, current));
        saved = current;
    }

    /** Whether any process has asked to cancel. */
    public boolean cancelRequested() {
        if (!cancelSeen
                && database.first("SELECT status FROM execution WHERE id = ?", Sql::status, id)
                        .filter(Status.CANCEL_INITIATED::equals)
                        .isPresent()) {
            cancelSeen = true;
        }
        return cancelSeen;
    }

    /** Ends the current attempt as failed and opens the next. */
    public synchronized void nextAttempt(String error) {
        requireOpen();
        state = database.write(sql -> {
            StoredExecution stored = read(sql);
            stored.openAttemptAfter(
                    sql,
                    stored.ended(Status.FAILED, Instant.now(), error, saved).attempts());
            return read(sql).execution();
        });
    }

    /** Notes that only tidying up is left. The mark survives a kill, a power cut and further attempts. */
    public void markTargetComplete() {
        setTargetComplete(true);
    }

    /** Takes the mark back, for an attempt that is about to change the target again. */
    public void clearTargetComplete() {
        setTargetComplete(false);
    }

    /** The status is SUCCEEDED, FAILED or CANCELLED. The lock stays held until {@link #close()}. */
    public synchronized Execution finish(Status status, @Nullable String error, Progress progress) {
        if (status != Status.SUCCEEDED && !status.unfinished()) {
            throw new IllegalArgumentException("An execution cannot end as " + status);
        }
        requireOpen();
        state = database.write(sql -> {
            StoredExecution stored = read(sql);
            Execution ended = stored.ended(status, Instant.now(), error, progress);
            writeProgress(sql, progress);
            ListTable.ATTEMPTS.write(sql, id, stored.execution().attempts(), ended.attempts());
            sql.update(
                    "UPDATE execution SET status = ?, end_time = ?, error = ? WHERE id = ?",
                    status,
                    ended.endTime(),
                    error,
                    id);
            return ended;
        });
        over = true;
        return state;
    }

    /** The execution with the given progress, from memory. */
    public Execution view(Progress progress) {
        Execution now = state;
        return new Execution(
                id,
                now.jobId(),
                now.jobName(),
                now.target(),
                cancelSeen && now.status().active() ? Status.CANCEL_INITIATED : now.status(),
                now.createTime(),
                now.endTime(),
                now.error(),
                now.restartable(),
                now.attempts(),
                progress);
    }

    @Override
    public synchronized void close() {
        over = true;
        lock.close();
    }

    private synchronized void setTargetComplete(boolean complete) {
        requireOpen();
        database.changeDurably(
                sql -> sql.update("UPDATE execution SET target_complete = ? WHERE id = ?", complete, id));
    }

    private void writeProgress(Sql sql, Progress progress) throws SQLException {
        sql.update(
                "UPDATE execution SET activity = ?, update_time = ? WHERE id = ?",
                progress.activity(),
                Instant.now(),
                id);
        ListTable.TASKS.write(sql, id, saved.tasks(), progress.tasks());
        ListTable.TABLES.write(sql, id, saved.tables(), progress.tables());
        ListTable.RESTORED.write(sql, id, saved.postLoad(), progress.postLoad());
    }

    private StoredExecution read(Sql sql) throws SQLException {
        return StoredExecution.read(sql, id, saved.tables()).orElseThrow();
    }

    private void requireOpen() {
        if (over) {
            throw new IllegalStateException("Execution " + id + " is finished or closed");
        }
    }
}
