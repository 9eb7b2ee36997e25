package io.maskwright.core.execution;

import io.maskwright.core.inventory.Discovered;
import io.maskwright.core.inventory.Discovery;
import io.maskwright.core.inventory.DiscoveryWatch;
import io.maskwright.core.inventory.Unreviewed;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Executions;
import io.maskwright.core.workspace.Request;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Finds the job for masking in one step: the one that the same request began with, or else a newly discovered one.
 *
 * @param requestOf an execution's request, with its job file as that now stands
 */
record MaskJobs(MaskRequest asked, Discovery discovery, Executions executions, LongFunction<Request> requestOf) {

    MaskJob find(DiscoveryWatch watch) {
        return continued().or(this::saved).orElseGet(() -> discovered(watch));
    }

    /** Discovery could now answer differently, and in place it would be looking at half-masked data. */
    private Optional<MaskJob> continued() {
        Job identity = Job.strict(asked.jobName(), asked.connector(), asked.settings(), "")
                .with(asked.options());
        Execution unfinished = executions
                .latest(identity)
                .filter(execution ->
                        execution.restartable() || execution.status().active())
                .orElse(null);
        if (unfinished == null) {
            return Optional.empty();
        }
        Request earlier = requestOf.apply(unfinished.id());
        if (!earlier.job().discovery().equals(asked.settings())) {
            if (earlier.options().inPlace()) {
                throw new Refusal(
                        "In place",
                        "Execution " + unfinished.id()
                                + " has begun to mask this database in place with other discovery"
                                + " options. Give the same options again, or run: maskwright restart "
                                + unfinished.id());
            }
            return Optional.empty();
        }
        Job job = withLogins(earlier.job());
        if (asked.save() != null && !absolute(asked.save()).equals(earlier.jobFile())) {
            JobFile.create(asked.save(), job);
        }
        String note = "Keeping the masks of the unfinished execution " + unfinished.id() + "."
                + (identity.inPlace() ? "" : " To discover afresh, first run: maskwright clean " + unfinished.id());
        return Optional.of(new MaskJob(request(job, earlier.jobFile()), List.of(), List.of(note)));
    }

    /** The file that the same request saved before may have been edited since, so it is neither replaced nor ignored. */
    private Optional<MaskJob> saved() {
        Path file = asked.save();
        if (file == null) {
            return Optional.empty();
        }
        Optional<Job> own = ownJobIn(file);
        if (own.isEmpty()) {
            JobFile.requireNew(file);
        }
        return own.map(job -> new MaskJob(
                request(withLogins(job), null),
                List.of(),
                List.of("Using the masks in " + file
                        + ", which this command saved earlier. To discover afresh, remove it.")));
    }

    private Optional<Job> ownJobIn(Path file) {
        try {
            return Optional.of(file)
                    .filter(Files::isRegularFile)
                    .map(JobFile::read)
                    .filter(job -> job.name().equals(asked.jobName())
                            && job.discovery().equals(asked.settings()));
        } catch (Refusal notAJob) {
            return Optional.empty();
        }
    }

    private MaskJob discovered(DiscoveryWatch watch) {
        Discovered discovered = discovery.discover(asked.jobName(), asked.connector(), asked.settings(), watch);
        Job job = Unreviewed.accept(discovered);
        if (asked.save() != null) {
            JobFile.create(asked.save(), job);
        }
        return new MaskJob(request(job, null), discovered.tables(), discovered.warnings());
    }

    /** A stored job has no passwords, so the request's logins replace its own. */
    private Job withLogins(Job job) {
        Endpoint target = asked.connector().givenTarget();
        return job.withConnector(new Job.Endpoints(
                login(asked.connector().source(), job.connector().source()),
                target == null ? null : login(target, job.connector().givenTarget())));
    }

    private static Endpoint login(Endpoint given, @Nullable Endpoint stored) {
        boolean protectedSince =
                stored != null && stored.production() && stored.safeUrl().equals(given.safeUrl());
        return protectedSince ? given.withEnvironment("production") : given;
    }

    private Request request(Job job, @Nullable String earlierFile) {
        return new Request(job, asked.save() == null ? earlierFile : absolute(asked.save()), asked.options());
    }

    private static String absolute(Path file) {
        return file.toAbsolutePath().toString();
    }
}
