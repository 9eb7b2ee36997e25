package io.maskwright.app.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElseGet;

import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.maskwright.app.json.Json;
import io.maskwright.app.json.Time;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.job.JsonBody;
import io.maskwright.core.problem.Failures;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.problem.UsageException;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Answers a failure in the shape that the route's clients expect. */
public final class ErrorReplies {
    /** Refusals that depend on the state of the workspace, and not on the request. */
    private static final Set<String> CONFLICTS = Set.of("In use", "Restart", "Clean", "Verify");

    private static final Pattern FIELD = Pattern.compile("([\\w.\\[\\]]+): ");

    record Problem(String message, @Nullable String objectName) {}

    record HyperscaleError(List<Problem> errors) {}

    record BatchError(Time timestamp, int status, String message, String traceId) {}

    private ErrorReplies() {}

    public static void send(Throwable failure, Context context) {
        int status = statusOf(failure);
        Object body = context.path().startsWith(Routes.BATCH_BASE + "/")
                ? new BatchError(new Time(Instant.now()), status, messageOf(failure), traceId(context))
                : new HyperscaleError(problemsOf(failure));
        if (status == HttpStatus.UNAUTHORIZED.getCode()) {
            context.header("WWW-Authenticate", "apk, Bearer");
        }
        context.status(status).contentType(Call.JSON).result(Json.write(body).getBytes(UTF_8));
    }

    public static int statusOf(Throwable failure) {
        if (failure instanceof ApiError error) {
            return error.status().getCode();
        }
        if (failure instanceof HttpResponseException routing) {
            return routing.getStatus();
        }
        if (failure instanceof Refusal refusal
                && refusal.findings().stream().map(Finding::check).anyMatch(CONFLICTS::contains)) {
            return HttpStatus.CONFLICT.getCode();
        }
        if (failure instanceof DatabaseFailure) {
            return HttpStatus.CONFLICT.getCode();
        }
        boolean callersFault = failure instanceof Refusal || failure instanceof UsageException;
        return (callersFault ? HttpStatus.BAD_REQUEST : HttpStatus.INTERNAL_SERVER_ERROR).getCode();
    }

    private static String messageOf(Throwable failure) {
        return failure instanceof HttpResponseException
                ? "No route takes this method at this path. The routes are listed at " + Routes.DOCS + "."
                : Failures.describe(failure);
    }

    private static List<Problem> problemsOf(Throwable failure) {
        if (failure instanceof Refusal refusal) {
            return refusal.findings().stream()
                    .filter(Finding::failed)
                    .map(finding -> new Problem(finding.message(), subjectOf(finding)))
                    .toList();
        }
        return List.of(
                new Problem(messageOf(failure), failure instanceof FieldProblem problem ? problem.field() : null));
    }

    /** The field that a message starts with, or else the check that failed. */
    private static @Nullable String subjectOf(Finding finding) {
        if (!finding.check().equals(JsonBody.CHECK)) {
            return finding.check();
        }
        Matcher field = FIELD.matcher(finding.message());
        return field.lookingAt() ? field.group(1) : null;
    }

    private static String traceId(Context context) {
        return requireNonNullElseGet(
                context.header("Run-Id"), () -> UUID.randomUUID().toString());
    }
}
