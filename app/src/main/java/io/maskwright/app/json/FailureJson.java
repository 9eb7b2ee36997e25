package io.maskwright.app.json;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.problem.Failures;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.problem.UsageException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a request ended with no result.
 *
 * @param findings every pre-check of a refused job
 */
public record FailureJson(
        Kind status, String error, @Nullable List<Finding> findings) {
    public enum Kind {
        FAILED,
        CANCELLED,
        WRONG_USAGE,
        REFUSED
    }

    public static FailureJson of(Throwable failure) {
        String error = Failures.describe(failure);
        if (failure instanceof Refusal refusal) {
            return new FailureJson(Kind.REFUSED, error, refusal.findings());
        }
        if (failure instanceof UsageException) {
            return new FailureJson(Kind.WRONG_USAGE, error, null);
        }
        return new FailureJson(failure instanceof Cancellation.Cancelled ? Kind.CANCELLED : Kind.FAILED, error, null);
    }
}
