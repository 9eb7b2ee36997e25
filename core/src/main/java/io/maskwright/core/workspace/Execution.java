package io.maskwright.core.workspace;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable view of one execution of a job, over all its attempts.
 *
 * @param jobId the same for every execution of one job name and target
 * @param target the target's URL, without any password
 * @param error the cause, the fix, and the state that the target is left in
 * @param restartable whether it stopped unfinished and has been neither cleaned nor superseded
 */
public record Execution(
        long id,
        long jobId,
        String jobName,
        String target,
        Status status,
        Instant createTime,
        @Nullable Instant endTime,
        @Nullable String error,
        boolean restartable,
        List<Attempt> attempts,
        Progress progress) {

    /** One try at the execution, under one snapshot of the source. */
    public record Attempt(
            int number,
            Status status,
            Instant startTime,
            @Nullable Instant endTime,
            @Nullable String error) {}
}
