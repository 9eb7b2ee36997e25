package io.maskwright.app.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.UploadedFile;
import io.maskwright.app.api.keys.ApiKey;
import io.maskwright.app.api.keys.Scope;
import io.maskwright.app.json.Json;
import io.maskwright.core.job.JsonBody;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.problem.UsageException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One request that has passed the {@link Gate}, and its reply. */
public final class Call {
    public static final String JSON = "application/json";
    public static final int MOST_BODY_BYTES = 32 << 20;

    private static final String BODY_READ = "maskwright.bodyRead";

    private final Context context;
    private final @Nullable ApiKey key;

    Call(Context context, @Nullable ApiKey key) {
        this.context = context;
        this.key = key;
    }

    /** Jetty drops a connection whose body was left unread. Unless it says so, a client sends its next request into the void. */
    public static void announceClosing(Context context) {
        boolean hasBody = context.req().getContentLengthLong() > 0 || context.header("Transfer-Encoding") != null;
        if (hasBody && context.attribute(BODY_READ) == null) {
            context.header("Connection", "close");
        }
    }

    /** For what this class does not offer. Its own ways to read the body are not to be used. */
    public Context context() {
        return context;
    }

    /** Those of the caller's key. */
    public List<Scope> scopes() {
        return key == null ? List.of() : key.scopes();
    }

    /** Who calls, for the audit record. */
    public String caller() {
        return key == null ? "anyone" : "API key " + key.id() + " (" + key.name() + ")";
    }

    /** The {@code {id}} of the path. */
    public long id() {
        String id = context.pathParam("id");
        if (!id.matches("[0-9]{1,18}")) {
            throw new ApiError(HttpStatus.NOT_FOUND, "The id in the path must be a whole number.");
        }
        return Long.parseLong(id);
    }

    /** A whole number of the query, from 1 to the given one. */
    public Optional<Long> number(String name, long most) {
        return Optional.ofNullable(context.queryParam(name)).map(text -> {
            if (!text.matches("[1-9][0-9]{0,17}") || Long.parseLong(text) > most) {
                throw new FieldProblem(
                        name,
                        name + " must be a whole number from 1"
                                + (most == Long.MAX_VALUE ? " up." : " to " + most + "."));
            }
            return Long.valueOf(text);
        });
    }

    /** The body's length in bytes, or the limit where the caller does not say. Throws if it is over the limit. */
    public int announcedBytes() {
        long announced = context.req().getContentLengthLong();
        if (announced > MOST_BODY_BYTES) {
            throw tooLarge();
        }
        return announced < 0 ? MOST_BODY_BYTES : (int) announced;
    }

    public ObjectNode json() {
        return JsonBody.tree(body());
    }

    /** The content of a multipart body's one file, whatever its part and its file are called. */
    public byte[] onlyFile() {
        announcedBytes();
        try {
            List<UploadedFile> files = context.uploadedFiles();
            if (files.size() == 1) {
                return files.get(0).content().readAllBytes();
            }
        } catch (Exception malformed) { // Javalin throws checked exceptions that it does not declare.
            throw new UsageException(
                    "The multipart body is malformed, or larger than 32 MB. Send one file, as curl -F file=@FILE does.");
        }
        throw new UsageException("The body must hold exactly one file. Send it as curl -F file=@FILE does.");
    }

    /** The whole body. One that says it is too large is refused unread. */
    public byte[] body() {
        announcedBytes();
        try {
            byte[] body = context.req().getInputStream().readNBytes(MOST_BODY_BYTES + 1);
            if (body.length > MOST_BODY_BYTES) {
                throw tooLarge();
            }
            context.attribute(BODY_READ, true);
            return body;
        } catch (IOException cutShort) {
            throw new UsageException("The request's body broke off. Send it again.");
        }
    }

    /** Answers 200 with a record, in snake_case. */
    public void ok(Object document) {
        reply(HttpStatus.OK, document);
    }

    public void created(Object document) {
        reply(HttpStatus.CREATED, document);
    }

    private void reply(HttpStatus status, Object document) {
        context.status(status).contentType(JSON).result(Json.write(document).getBytes(UTF_8));
    }

    private static ApiError tooLarge() {
        return new ApiError(HttpStatus.CONTENT_TOO_LARGE, "The body is larger than 32 MB. Send less at a time.");
    }
}
