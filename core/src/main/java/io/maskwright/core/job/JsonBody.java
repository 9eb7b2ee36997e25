package io.maskwright.core.job;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.maskwright.core.problem.Refusal;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;

/** Reads the body of a request as strictly as a job file, and with the same kind of errors. */
public final class JsonBody {
    /** The check of every finding, whose message starts with the path of its field. */
    public static final String CHECK = Problems.CHECK;

    static final String SUBJECT = "The request";

    private JsonBody() {}

    /** Numbers keep every digit. Throws a {@link Refusal} unless the text is one JSON object. */
    public static ObjectNode tree(byte[] json) {
        Problems problems = new Problems(SUBJECT);
        JsonNode root = JsonTree.parse(json, problems);
        problems.refuseIfAny();
        return (ObjectNode) root;
    }

    /** Throws a {@link Refusal} with every faulty or unknown field. */
    public static <T> T read(JsonNode body, Function<Fields, T> reader) {
        Problems problems = new Problems();
        T result = Fields.read(body, "", problems, reader);
        problems.refuseIfAny();
        return result;
    }

    /** An object's values as text, as the parameters of a rule are read. */
    public static Map<String, String> settings(ObjectNode values) {
        return read(values.objectNode().set("values", values), in -> in.settings("values"));
    }

    /** A database as a job file gives it. A relative path starts at the folder. */
    public static Endpoint endpoint(Fields in, Path folder) {
        return new JobReader(folder, "").endpoint(in);
    }
}
