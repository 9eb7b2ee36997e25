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
        int totalObjects,
        long totalRows,
        List<TaskJson> tasks,
        List<Attempt> attempts) {

    public record Attempt(int number, Status status, Time startTime, @Nullable Time endTime, @Nullable String error) {}

    public static ExecutionJson of(Execution execution) {
        List<Progress.TableRows> tables = execution.progress().tables();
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
                tables.size(),
                tables.stream().mapToLong(Progress.TableRows::totalRows).sum(),
                TaskJson.of(execution.progress()),
                execution.attempts().stream()
                        .map(attempt -> new Attempt(attempt.number(), attempt.status(), new Time(attempt.startTime()), Time.of(attempt.endTime()), attempt.error()))
                        .toList());
    }
}
