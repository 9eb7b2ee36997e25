package io.maskwright.app.api.http;

import io.javalin.http.HttpStatus;
import io.maskwright.core.problem.MaskwrightException;

/** A failure with an HTTP status of its own. Other failures get theirs from {@link ErrorReplies}. */
public final class ApiError extends MaskwrightException {
    private final HttpStatus status;

    public ApiError(HttpStatus status, String message) {
        super(message);
        this.status = status;
    }

    public static ApiError notFound(String noun, Object id) {
        return new ApiError(HttpStatus.NOT_FOUND, "There is no " + noun + " " + id + ".");
    }

    public static ApiError forbidden(String message) {
        return new ApiError(HttpStatus.FORBIDDEN, message);
    }

    public static ApiError conflict(String message) {
        return new ApiError(HttpStatus.CONFLICT, message);
    }

    public HttpStatus status() {
        return status;
    }
}
