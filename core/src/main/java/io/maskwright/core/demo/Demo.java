package io.maskwright.core.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.inventory.Discovery;
import io.maskwright.core.inventory.DiscoveryWatch;
import io.maskwright.core.inventory.Unreviewed;
import io.maskwright.core.job.DatabaseUrls;
import io.maskwright.core.job.DiscoverySettings;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobFile;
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
     * Makes the folder, the sample and an empty target, discovers a job as {@code mask} does, and returns its file.
     *
     * @throws Refusal if a file of one of these names is there and the demo did not make it
     */
    public static Path prepare(Discovery discovery, Path folder) {
        return prepare(discovery, folder, SampleDatabase.DEFAULT_CUSTOMERS);
    }

    public static Path prepare(Discovery discovery, Path folder, int customers) {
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
            String json = JobFile.toJson(
                    discover(discovery, job.resolveSibling(".")),
                    DemoFiles.JOB_MARK + " To keep your changes, remove this line.");
            DemoFiles.write(job, draft -> Files.writeString(draft, json, UTF_8));
            return job;
        } catch (IOException e) {
            throw DemoFiles.unwritable(job);
        }
    }

    private static Job discover(Discovery discovery, Path folder) {
        Job.Endpoints databases = new Job.Endpoints(
                Endpoint.of(DatabaseUrls.toJdbc(SOURCE, folder)), Endpoint.of(DatabaseUrls.toJdbc(TARGET, folder)));
        return Unreviewed.accept(discovery.discover("demo", databases, DiscoverySettings.DEFAULT, new DiscoveryWatch()))
                .replacingTarget();
    }
}
