package io.maskwright.core.execution;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.Identity;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.masking.DerivedKeys;
import io.maskwright.core.problem.Failures;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.store.UnitResult;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a {@link SparkTask} says to the run that it works for, as JSON. A question that gets no answer ends the task. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
@JsonSubTypes({
    @JsonSubTypes.Type(TaskCall.Start.class),
    @JsonSubTypes.Type(TaskCall.Blocked.class),
    @JsonSubTypes.Type(TaskCall.Loaded.class),
    @JsonSubTypes.Type(TaskCall.Seal.class),
    @JsonSubTypes.Type(TaskCall.Done.class),
    @JsonSubTypes.Type(TaskCall.Failed.class)
})
sealed interface TaskCall {
    /** Answered with an {@link Assignment}. */
    record Start() implements TaskCall {}

    /** The unit's record could not be inserted. Answered with whether another attempt is at work, which would explain it. */
    record Blocked() implements TaskCall {}

    /** The rows written so far. Answered with the milliseconds to pause for. */
    record Loaded(long rows) implements TaskCall {}

    /** Answered with the keyed digest of these sums, so that no task needs the key for it. */
    record Seal(List<String> sums) implements TaskCall {}

    /** The unit is in the target, by this attempt or by another. */
    record Done(UnitResult result) implements TaskCall {}

    record Failed(
            DatabaseFailure.@Nullable Kind kind,
            String message,
            @Nullable String constraint) implements TaskCall {
        static Failed of(Throwable failure) {
            if (failure instanceof DatabaseFailure database) {
                return new Failed(
                        database.kind(),
                        Failures.describe(database),
                        database.constraint().orElse(null));
            }
            return new Failed(
                    null,
                    failure instanceof OutOfMemoryError
                            ? "A Spark executor ran out of memory. Raise the engine's executor_memory."
                            : Failures.describe(failure),
                    null);
        }

        MaskwrightException exception() {
            return kind == null ? new MaskwrightException(message) : new DatabaseFailure(kind, message, constraint);
        }
    }

    /** How a task opens a database, and which one it must find there. */
    record Login(Endpoint endpoint, String role, Access.@Nullable Settings settings, Identity identity) {}

    /** Without work, the task only tries both logins. */
    record Assignment(Login source, Login target, @Nullable Work work) {}

    /**
     * One unit to copy.
     *
     * @param ticket by which to join the run's snapshot
     * @param paced whether the job limits its rows a second, so that every batch must be reported
     */
    record Work(Unit unit, TableName into, TableName store, String ticket, DerivedKeys keys, boolean paced) {}
}
