package io.maskwright.core.library;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.connector.FormField;
import io.maskwright.core.job.JobEngine;
import io.maskwright.core.problem.Counted;
import io.maskwright.core.problem.Sizes;
import java.util.List;
import java.util.Optional;

/** The engine inside this process. */
final class ThisComputer implements EngineKind {
    static final String NAME = "This computer";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String label() {
        return NAME;
    }

    @Override
    public String description() {
        return "Reads, masks and writes here. Rows go straight from the source to the target, and need no set-up.";
    }

    @Override
    public List<FormField> fields() {
        return List.of();
    }

    @Override
    public String test(Engine engine, Cancellation cancellation) {
        int cores = Runtime.getRuntime().availableProcessors();
        return "Ready, with " + Counted.of(cores, "processor core") + " and up to "
                + Sizes.text(Runtime.getRuntime().maxMemory()) + " of memory.";
    }

    @Override
    public Optional<JobEngine> inJob(Engine engine) {
        return Optional.empty();
    }
}
