package io.maskwright.core.job;

import com.fasterxml.jackson.databind.JsonNode;
import io.maskwright.core.problem.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;

/** Reads a JSON file other than a job, such as a policy, as strictly as a job and with the same kind of errors. */
public final class VersionedFile {
    private static final int VERSION = 1;

    private VersionedFile() {}

    /**
     * Reads a file of the user's.
     *
     * @param kind what messages call it, as in "policy"
     * @throws Refusal naming the file and all that is wrong with it
     */
    public static <T> T read(Path file, String kind, Function<Fields, T> reader) {
        String subject = "The " + kind + " file " + file;
        try (InputStream stream = Files.newInputStream(file)) {
            return parse(stream.readNBytes(JsonTree.MAX_BYTES + 1), subject, reader);
        } catch (IOException e) {
            throw new Refusal(Problems.CHECK, subject + " cannot be read. Check its path and its permissions.");
        }
    }

    public static <T> T parse(byte[] json, String subject, Function<Fields, T> reader) {
        Problems problems = new Problems(subject);
        JsonNode root = JsonTree.parse(json, problems);
        if (!root.path("version").asText().equals(Integer.toString(VERSION))) {
            throw new Refusal(
                    Problems.CHECK,
                    subject + " must have \"version\": " + VERSION + ". A later version needs a later Maskwright.");
        }
        T result = Fields.read(root, "", problems, fields -> {
            fields.ignore("version");
            return reader.apply(fields);
        });
        problems.refuseIfAny();
        return result;
    }
}
