package io.maskwright.app.json;

import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Progress;
import io.maskwright.core.workspace.Status;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An execution in the shape of Hyperscale's {@code GET /executions/{id}}, with its error and attempts added. */
public record ExecutionJson(
        long id,
        long jobId,
        String jobName,
        String target,
        Status status,
        Time createTime,
        @Nullable Time endTime,
        @Nullable String error,
        boolean restartable,
        @Nullable Integer totalObjects,
        @Nullable Long totalRows,
        @Nullable List<TaskJson> tasks,
        List<Attempt> attempts) {

    public record Attempt(
            int number,
            Status status,
            Time startTime,
            @Nullable Time endTime,
            @Nullable String error) {}

    public static ExecutionJson of(Execution execution) {
        return of(execution, execution.progress());
    }

    /** Without its tables, for lists. */
    public static ExecutionJson brief(Execution execution) {
        return of(execution, null);
    }

    private static ExecutionJson of(Execution execution, @Nullable Progress progress) {
        return new ExecutionJson(
                execution.id(),
                execution.jobId(),
                execution.jobName(),
                execution.target(),
                execution.status(),
                new Time(execution.createTime()),
                Time.of(execution.endTime()),
                execution.error(),
                execution.restartable(),
                progress == null ? null : progress.tables().size(),
                progress == null
                        ? null
                        : progress.tables().stream()
                                .mapToLong(Progress.TableRows::totalRows)
                                .sum(),
                progress == null ? null : TaskJson.of(progress),
                execution.attempts().stream()
                        .map(attempt -> new Attempt(
                                attempt.number(),
                                attempt.status(),
                                new Time(attempt.startTime()),
                                Time.of(attempt.endTime()),
                                attempt.error()))
                        .toList());
    }
}
