package io.maskwright.app.api.resources;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElseGet;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.HttpStatus;
import io.maskwright.app.api.http.ApiError;
import io.maskwright.app.api.http.Call;
import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.job.JsonBody;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.secrets.Safe;
import io.maskwright.core.secrets.SealedDocument;
import io.maskwright.core.workspace.Subfolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

/** Files that wait to become data sets. They are kept encrypted in the workspace, under names of the server's choosing. */
final class Uploads {
    static final String REFERENCE = "file_upload_ref";

    private static final String FOLDER = "api/uploads";
    private static final Duration KEPT = Duration.ofDays(1);
    private static final long MOST_BYTES = 1L << 30;

    private final Subfolder folder;
    private final Safe safe;

    record UploadJson(String fileUploadRef) {}

    Uploads(Maskwright maskwright) {
        folder = new Subfolder(maskwright.workspace(), FOLDER);
        safe = maskwright.library().safe();
    }

    void receive(Call call) throws IOException {
        String content = JsonBody.tree(call.context().isMultipartFormData() ? call.onlyFile() : call.body())
                .toString();
        call.created(new UploadJson(keep(content)));
    }

    /** The file that a call names, in its query or its body. */
    ObjectNode namedBy(Call call) {
        String reference = requireNonNullElseGet(
                call.context().queryParam(REFERENCE),
                () -> JsonBody.read(call.json(), in -> in.requiredText(REFERENCE)));
        return Optional.of(reference)
                .filter(name -> name.matches("[0-9a-f-]{36}"))
                .flatMap(name -> document(name).read())
                .map(content -> JsonBody.tree(content.getBytes(UTF_8)))
                .orElseThrow(() -> new FieldProblem(
                        REFERENCE,
                        REFERENCE
                                + ": there is no such upload. One is kept for a day; send it to /file-upload again."));
    }

    private synchronized String keep(String content) throws IOException {
        long held = content.length();
        for (Path file : folder.files()) {
            if (Files.getLastModifiedTime(file)
                    .toInstant()
                    .isBefore(Instant.now().minus(KEPT))) {
                folder.delete(file);
            } else {
                held += Files.size(file);
            }
        }
        if (held > MOST_BYTES) {
            throw new ApiError(
                    HttpStatus.TOO_MANY_REQUESTS,
                    "The last day's uploads fill 1 GB, which is the limit. Send the data set to /data-sets itself.");
        }
        String name = UUID.randomUUID().toString();
        folder.newFile(name);
        document(name).write(content);
        return name;
    }

    private SealedDocument<String> document(String name) {
        return safe.document(FOLDER + "/" + name + ".json", String.class);
    }
}
