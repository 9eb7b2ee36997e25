package io.maskwright.core.library;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.connector.FormField;
import io.maskwright.core.job.JobEngine;
import io.maskwright.core.problem.FieldProblem;
import java.util.List;
import java.util.Optional;

/** One kind of engine. */
public interface EngineKind {
    /** As stored, and as the {@code type} of a job file and of the API. */
    String name();

    /** What people call it. */
    String label();

    String description();

    /** What registering one asks for. The keys are the names of a job file's fields. */
    List<FormField> fields();

    /** The engine as a job holds it; empty for this computer. Throws a {@link FieldProblem} for a faulty value. */
    Optional<JobEngine> inJob(Engine engine);

    /** Says what the engine offers, or throws what is wrong: a {@link FieldProblem} where a field is to blame. */
    String test(Engine engine, Cancellation cancellation);
}
