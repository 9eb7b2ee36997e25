package io.maskwright.core.workspace;

import io.maskwright.core.job.Job;
import java.sql.SQLException;
import java.time.Instant;

/** The rows that starting an execution, or a further attempt at one, writes. */
final class Starts {
    static final String JOB_ID = "SELECT id FROM job WHERE name = ? AND target = ?";

    private Starts() {}

    static long insert(Sql sql, String token, Request request) throws SQLException {
        Instant now = Instant.now();
        return sql.number(
                "INSERT INTO execution (job_id, token, status, activity, create_time, update_time)"
                        + " VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
                jobId(sql, request),
                token,
                Status.PENDING,
                Progress.NONE.activity(),
                now,
                now);
    }

    static void openAttempt(Sql sql, long id) throws SQLException {
        StoredExecution before = StoredExecution.read(sql, id).orElseThrow();
        Execution ended = before.execution().status().active() ? Abandoned.asFailed(before) : before.execution();
        before.openAttemptAfter(sql, ended.attempts());
        sql.update(
                "UPDATE execution SET status = ?, update_time = ?, end_time = NULL, error = NULL WHERE id = ?",
                Status.RUNNING,
                Instant.now(),
                id);
    }

    /** Makes this the execution that the job goes on with. */
    static void takeOver(Sql sql, long id, Request request) throws SQLException {
        long jobId = jobId(sql, request);
        sql.update(
                "UPDATE execution SET retired = 1 WHERE job_id = ? AND id < ? AND NOT retired AND status <> ?",
                jobId,
                id,
                Status.SUCCEEDED);
        sql.update("UPDATE execution SET job_id = ?, retired = 0 WHERE id = ?", jobId, id);
        Requests.write(sql, id, request);
    }

    private static long jobId(Sql sql, Request request) throws SQLException {
        Job job = request.effectiveJob();
        sql.update("INSERT INTO job (name, target) VALUES (?, ?) ON CONFLICT DO NOTHING", job.name(), target(job));
        return sql.number(JOB_ID, job.name(), target(job));
    }

    static String target(Job job) {
        return job.connector().target().safeUrl();
    }
}
