package io.maskwright.core.execution;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.problem.Failures;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.rows.BadValue;
import java.util.Collection;

/** Thrown by a {@link Scheduler} after every step that could run has run. */
final class StepsFailed extends MaskwrightException {
    private static final int MOST_LINES = 20;

    private final boolean worthRetrying;
    private final boolean rowsAtFault;

    StepsFailed(Collection<Throwable> failures) {
        super(failures.stream()
                .map(Failures::describe)
                .distinct()
                .limit(MOST_LINES)
                .collect(joining("\n")));
        this.worthRetrying = failures.stream().anyMatch(Retries::worthRetrying);
        this.rowsAtFault = failures.stream().anyMatch(StepsFailed::rowsAtFault);
    }

    static boolean rowsAtFault(Throwable failure) {
        return failure instanceof BadValue
                || (failure instanceof DatabaseFailure database
                        && database.kind() == DatabaseFailure.Kind.REJECTED_ROWS);
    }

    /** Whether the same masks on the same rows would only fail again. */
    boolean rowsAtFault() {
        return rowsAtFault;
    }

    boolean worthRetrying() {
        return worthRetrying;
    }
}
