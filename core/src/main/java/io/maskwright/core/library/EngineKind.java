package io.maskwright.core.library;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.connector.FormField;
import io.maskwright.core.job.Job;
import io.maskwright.core.problem.FieldProblem;
import java.util.List;

/** One kind of engine. Those that can be registered are found through {@link java.util.ServiceLoader}. */
public interface EngineKind {
    String name();

    String description();

    /** What registering one asks for. Values are stored in clear, so a credential is given as a reference. */
    List<FormField> fields();

    /** Says what the engine offers, or throws what is wrong: a {@link FieldProblem} where a field is to blame. */
    String test(Engine engine, Cancellation cancellation);

    boolean runs(Engine engine, Job job);
}
