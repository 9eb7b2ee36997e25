package io.maskwright.core.library;

import io.maskwright.core.cluster.SparkAddOn;
import io.maskwright.core.cluster.SparkDriver;
import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.connector.FormField;
import io.maskwright.core.connector.FormField.Need;
import io.maskwright.core.job.EngineFields;
import io.maskwright.core.job.JobEngine;
import java.util.List;
import java.util.Optional;

/** A standalone Spark cluster. */
record SparkKind(SparkAddOn addOn) implements EngineKind {
    private static final FormField MASTER = FormField.text("master", "Master", Need.REQUIRED, "spark://master-1:7077");
    private static final FormField DRIVER_HOST =
            FormField.text("driver_host", "This computer's address for the workers", Need.ADVANCED, "Spark finds it");
    private static final FormField EXECUTOR_MEMORY =
            FormField.text("executor_memory", "Memory of each executor", Need.ADVANCED, "1g");

    @Override
    public String name() {
        return JobEngine.SPARK;
    }

    @Override
    public String label() {
        return "Spark cluster";
    }

    @Override
    public String description() {
        return "Spark's workers read, mask and write side by side. Each must reach the source and the target.";
    }

    @Override
    public List<FormField> fields() {
        return List.of(
                MASTER,
                EngineForm.password("The cluster's secret"),
                EngineForm.PASSWORD_FROM,
                DRIVER_HOST,
                EXECUTOR_MEMORY);
    }

    @Override
    public Optional<JobEngine> inJob(Engine engine) {
        return Optional.of(read(new EngineForm(engine)));
    }

    @Override
    public String test(Engine engine, Cancellation cancellation) {
        try (SparkDriver driver = addOn.start(read(new EngineForm(engine)), "Maskwright: test", 1, "", cancellation)) {
            return "Spark " + driver.version() + " answers, and has started an executor.";
        }
    }

    private static JobEngine.Spark read(EngineForm form) {
        return new JobEngine.Spark(
                form.name(),
                form.text(MASTER, EngineFields::master),
                form.password(),
                form.passwordFrom(),
                form.optional(DRIVER_HOST, EngineFields::host),
                form.optional(EXECUTOR_MEMORY, EngineFields::memory));
    }
}
