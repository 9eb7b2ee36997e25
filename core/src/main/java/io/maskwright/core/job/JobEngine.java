package io.maskwright.core.job;

import java.nio.file.Path;

/** An engine that a job's units run on. */
public record JobEngine(String type) {
    static JobEngine read(Fields in, Path folder) {
        in.problem("type", "is not available in this version of Maskwright. Remove the engine.");
        return new JobEngine(in.requiredText("type"));
    }

    JsonObject write() {
        return new JsonObject().text("type", type);
    }
}
