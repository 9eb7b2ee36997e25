package io.maskwright.core.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.problem.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Sets up a folder in which the demo job can run. */
public final class Demo {
    public static final String SOURCE = "production.sqlite";
    public static final String TARGET = "masked.sqlite";
    public static final String JOB = "demo-job.json";

    private Demo() {}

    /**
     * Makes the folder, the sample, an empty target and the job file, whose path it returns.
     *
     * @throws Refusal if a file of one of these names is there and the demo did not make it
     */
    public static Path prepare(Path folder) {
        return prepare(folder, SampleDatabase.DEFAULT_CUSTOMERS);
    }

    public static Path prepare(Path folder, int customers) {
        Path job = folder.toAbsolutePath().resolve(JOB);
        Path target = job.resolveSibling(TARGET);
        try {
            DemoFiles.requireOwnJobFile(job);
            DemoFiles.requireOwnDatabase(target);
            SampleDatabase.create(job.resolveSibling(SOURCE), customers);
            if (!Files.exists(target)) {
                // Marked from the start, so that a run which is killed early leaves a file known as ours.
                DemoFiles.writeDatabase(target, connection -> {});
            }
            DemoFiles.write(job, draft -> Files.writeString(draft, DemoFiles.resource(JOB), UTF_8));
            return job;
        } catch (IOException e) {
            throw DemoFiles.unwritable(job);
        }
    }
}
