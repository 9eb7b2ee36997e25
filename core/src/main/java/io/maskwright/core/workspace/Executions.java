package io.maskwright.core.workspace;

import io.maskwright.core.job.Job;
import io.maskwright.core.problem.Advice;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.problem.UsageException;
import io.maskwright.core.workspace.Progress.TableRows;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The executions of a workspace. Thread-safe. Every method that takes an id throws a {@link UsageException} if there
 * is no such execution.
 */
public final class Executions {

    /** The token of an execution that has not passed its pre-checks, and so has touched nothing. */
    private static final String NOT_STARTED = "";

    private final Database database;
    private final Locks locks;
    private final Path folder;

    /** An execution, and the file that its job was read from, if any. */
    public record Origin(long id, @Nullable String jobFile) {}

    private interface Recording {
        void on(Sql sql, long id) throws SQLException;
    }

    Executions(Database database, Locks locks, Path folder) {
        this.database = database;
        this.locks = locks;
        this.folder = folder;
    }

    /**
     * Starts an execution, which supersedes the job's unfinished ones.
     *
     * @param token an opaque unique id that the restartability store also holds
     */
    public ActiveExecution begin(String token, Request request) {
        return activate(sql -> Starts.insert(sql, token, request), (sql, id) -> Starts.takeOver(sql, id, request));
    }

    /** Records an execution ahead of its pre-checks. It supersedes nothing until it is {@link #admit admitted}. */
    public ActiveExecution enqueue(Request request) {
        return activate(sql -> Starts.insert(sql, NOT_STARTED, request), (sql, id) -> Requests.write(sql, id, request));
    }

    /** Opens a further attempt ahead of its pre-checks. Throws a {@link Refusal} if the execution is running. */
    public ActiveExecution requeue(long id) {
        requireKnown(id);
        return activate(sql -> id, (sql, same) -> {});
    }

    /** Notes that a queued execution has passed its pre-checks, as {@link #begin} and {@link #resume} do. */
    public void admit(ActiveExecution queued, String token, Request request) {
        database.change(sql -> {
            sql.update("UPDATE execution SET token = ? WHERE id = ?", token, queued.id());
            Starts.takeOver(sql, queued.id(), request);
        });
    }

    /** False until an attempt has passed its pre-checks. */
    public boolean started(long id) {
        return !token(id).equals(NOT_STARTED);
    }

    /**
     * Opens a further attempt and replaces the stored request.
     *
     * @throws Refusal if the execution is running
     */
    public ActiveExecution resume(long id, Request request) {
        requireKnown(id);
        return activate(sql -> id, (sql, same) -> Starts.takeOver(sql, id, request));
    }

    public Execution get(long id) {
        return settle(read(id));
    }

    /** Newest first. An ended execution's tables are read when they are first looked at. */
    public List<Execution> list() {
        return list(Integer.MAX_VALUE);
    }

    /** The newest part of {@link #list()}. */
    public List<Execution> list(int limit) {
        return ids("ORDER BY id DESC LIMIT ?", Math.max(0, limit)).stream()
                .map(this::listed)
                .toList();
    }

    /** Every execution's id and job file, oldest first, which is far cheaper to read than the executions. */
    public List<Origin> origins() {
        return database.list(
                "SELECT execution_id, job_file FROM request ORDER BY execution_id",
                row -> new Origin(row.getLong(1), row.getString(2)));
    }

    /** The ids of those that were asked to stop, and have not yet. */
    public List<Long> cancelling() {
        return ids("WHERE status = ?", Status.CANCEL_INITIATED);
    }

    /** Empty if there is no such execution. */
    public Optional<Origin> origin(long id) {
        return database.first(
                "SELECT job_file FROM request WHERE execution_id = ?", row -> new Origin(id, row.getString(1)), id);
    }

    /** The newest execution with the job's name and target that has passed its pre-checks. */
    public Optional<Execution> latest(Job job) {
        return newest("job_id = (" + Starts.JOB_ID + ") AND token <> ?", job.name(), Starts.target(job), NOT_STARTED);
    }

    public Optional<Execution> latestRestartable() {
        return ids("WHERE NOT retired AND status <> ? ORDER BY id DESC", Status.SUCCEEDED).stream()
                .map(this::get)
                .filter(Execution::restartable)
                .findFirst();
    }

    public Optional<Execution> byToken(String token) {
        return newest("token = ?", token);
    }

    public String token(long id) {
        return field(id, "token", row -> row.getString(1));
    }

    /** The latest attempt's request, without its passwords. */
    public Request request(long id) {
        return require(id, sql -> Requests.read(sql, id, folder));
    }

    public boolean targetComplete(long id) {
        return field(id, "target_complete", row -> row.getBoolean(1));
    }

    public List<LogLine> log(long id) {
        requireKnown(id);
        return database.list(
                "SELECT time, text FROM log_line WHERE execution_id = ? ORDER BY id",
                row -> new LogLine(Sql.time(row, "time"), row.getString("text")),
                id);
    }

    /** Throws a {@link UsageException} if the execution is not running. */
    public void requestCancel(long id) {
        Status status = get(id).status();
        if (!status.active()) {
            throw new UsageException("Execution " + id
                    + " is not running, so there is nothing to cancel. Its status is " + status + ".");
        }
        database.change(sql -> sql.update(
                "UPDATE execution SET status = ? WHERE id = ? AND status = ?",
                Status.CANCEL_INITIATED,
                id,
                Status.RUNNING));
    }

    /** The execution is no longer restartable. */
    public void markCleaned(long id) {
        requireKnown(id);
        database.change(sql -> sql.update("UPDATE execution SET retired = 1 WHERE id = ?", id));
    }

    /** Takes the lock before the commit, so that no reader finds the execution running without it. */
    private ActiveExecution activate(Database.Work<Long> chooseId, Recording record) {
        List<Locks.Held> taken = new ArrayList<>();
        try {
            return database.write(sql -> {
                long id = chooseId.on(sql);
                Locks.Held lock = locks.tryAcquire(id).orElseThrow(() -> alreadyRunning(id));
                taken.add(lock);
                Starts.openAttempt(sql, id);
                record.on(sql, id);
                return new ActiveExecution(
                        database, lock, StoredExecution.read(sql, id).orElseThrow());
            });
        } catch (RuntimeException e) {
            taken.forEach(Locks.Held::close);
            throw e;
        }
    }

    /** A free lock means death only if the attempt is still open afterwards: it may have ended in between. */
    private Execution settle(StoredExecution stored) {
        Execution execution = stored.execution();
        if (!execution.status().active() || locks.isHeld(execution.id())) {
            return execution;
        }
        StoredExecution again = read(execution.id());
        return again.execution().attempts().equals(execution.attempts()) ? Abandoned.asFailed(again) : settle(again);
    }

    private StoredExecution read(long id) {
        return require(id, sql -> StoredExecution.read(sql, id));
    }

    private Execution listed(long id) {
        List<TableRows> tables =
                new LazyList<>(() -> read(id).execution().progress().tables());
        Execution execution =
                require(id, sql -> StoredExecution.read(sql, id, tables)).execution();
        return execution.status().active() ? get(id) : execution;
    }

    private Optional<Execution> newest(String condition, Object... values) {
        return ids("WHERE " + condition + " ORDER BY id DESC LIMIT 1", values).stream()
                .findFirst()
                .map(this::get);
    }

    private List<Long> ids(String clauses, Object... values) {
        return database.list("SELECT id FROM execution " + clauses, row -> row.getLong(1), values);
    }

    private void requireKnown(long id) {
        field(id, "id", row -> row.getLong(1));
    }

    private <T> T field(long id, String column, Sql.RowReader<T> reader) {
        return require(id, sql -> sql.first("SELECT " + column + " FROM execution WHERE id = ?", reader, id));
    }

    private <T> T require(long id, Database.Work<Optional<T>> query) {
        return database.find(query)
                .orElseThrow(() -> new UsageException(
                        "There is no execution " + id + ". \"maskwright executions\" lists those that exist."));
    }

    private static Refusal alreadyRunning(long id) {
        return new Refusal("Execution", "Execution " + id + " is running. Wait for it, or " + Advice.CANCEL.about(id));
    }
}
