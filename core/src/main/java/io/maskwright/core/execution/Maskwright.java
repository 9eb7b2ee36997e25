package io.maskwright.core.execution;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.inventory.Discovery;
import io.maskwright.core.inventory.DiscoveryWatch;
import io.maskwright.core.inventory.Inventories;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.library.Library;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.masking.Plugins;
import io.maskwright.core.plan.Plan;
import io.maskwright.core.plan.Planner;
import io.maskwright.core.plan.Preview;
import io.maskwright.core.problem.Counted;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.problem.UsageException;
import io.maskwright.core.report.Report;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.staging.StagingArea;
import io.maskwright.core.verification.Proofs;
import io.maskwright.core.verification.Verification;
import io.maskwright.core.workspace.AuditLog;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Executions;
import io.maskwright.core.workspace.Request;
import io.maskwright.core.workspace.Status;
import io.maskwright.core.workspace.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The services behind the window and the command line. */
public final class Maskwright implements AutoCloseable {
    private final Workspace workspace;
    private final Library library;

    private Maskwright(Map<String, String> environment) {
        this.workspace = Workspace.open(environment);
        this.library = new Library(workspace, Map.copyOf(environment));
        Plugins.useWorkspace(workspace.folder());
    }

    /** Opens the workspace that the process's variables name; they also give the key and passwords. */
    public static Maskwright open(Map<String, String> environment) {
        return new Maskwright(environment);
    }

    public Workspace workspace() {
        return workspace;
    }

    public Library library() {
        return library;
    }

    public Executions executions() {
        return workspace.executions();
    }

    public Discovery discovery() {
        return new Discovery(workspace, library.safe());
    }

    public Inventories inventories() {
        return new Inventories(workspace);
    }

    /** Discovers a job and accepts all that is proposed, unless the same request has left one to go on with. */
    public MaskJob mask(MaskRequest request, DiscoveryWatch watch) {
        return new MaskJobs(request, discovery(), executions(), this::current).find(watch);
    }

    /** Runs every pre-check, and writes nothing. */
    public List<Finding> check(Job job, RunOptions options) {
        return check(job, options, false);
    }

    /** A scan also reads every row, and counts the values that do not conform to their algorithms. */
    public List<Finding> check(Job job, RunOptions options, boolean scan) {
        RunContext run = RunContext.of(job, options, key(job), workspace.folder(), message -> {});
        try (Databases databases = new Databases(run.job(), library, run.cancellation())) {
            Preflight preflight = new Preflight(run, databases, executions());
            try {
                Destination destination = preflight.openTarget(false);
                Plan plan = preflight
                        .examine(destination, preflight.continuation(destination))
                        .plan();
                if (scan && Planner.readable(preflight.findings())) {
                    new Scan(
                                    run,
                                    plan,
                                    databases.openSnapshot(plan),
                                    databases.source().lanes())
                            .run(preflight.findings());
                }
                return preflight.findings().list();
            } catch (MaskwrightException failure) {
                return preflight.report(failure).findings();
            }
        }
    }

    /** Previews one table or, given null, every table that has masks. */
    public Preview preview(Job job, @Nullable String table, int rows) {
        try (Databases databases = new Databases(job, library, new Cancellation())) {
            Optional<Catalog> target;
            try {
                target = Optional.of(databases.target().catalog());
            } catch (MaskwrightException unavailable) {
                target = Optional.empty();
            }
            Preview preview = Preview.of(job, databases.source(), target, key(job), databases::openSubset, table, rows);
            workspace
                    .audit()
                    .record(
                            AuditLog.Action.PREVIEW,
                            job.name(),
                            "Up to " + Counted.of(rows, "row") + " of "
                                    + requireNonNullElse(table, "each table with masks") + " in "
                                    + job.connector().source().safeUrl());
            return preview;
        }
    }

    /** Prepares a run of a job file, which a restart will read again. */
    public Run run(Path jobFile, RunOptions options) {
        return run(new Request(JobFile.read(jobFile), jobFile.toAbsolutePath().toString(), options));
    }

    public Run run(Request request) {
        return run(request, null);
    }

    private Run run(Request request, @Nullable Long restarted) {
        return new Run(request, restarted, key(request.job()), workspace, library);
    }

    /**
     * Prepares to continue an unfinished execution, with its job file as that now stands.
     *
     * @param id null for the latest unfinished one
     */
    public Run restart(@Nullable Long id, List<String> redo) {
        return restart(id, RunOptions.Mode.CONTINUE, redo);
    }

    /** The same in any mode, so that it may also start over. */
    public Run restart(@Nullable Long id, RunOptions.Mode mode, List<String> redo) {
        Execution execution = id != null
                ? executions().get(id)
                : executions()
                        .latestRestartable()
                        .orElseThrow(() -> new UsageException("There is no unfinished execution to restart."));
        if (!execution.restartable()) {
            throw new Refusal(
                    "Restart",
                    "Execution " + execution.id() + " cannot be restarted: "
                            + (execution.status().active()
                                    ? "it is running."
                                    : execution.status() == Status.SUCCEEDED
                                            ? "it succeeded."
                                            : "it was cleaned, or its job has run since. Run the job instead."));
        }
        Request earlier = reread(executions().request(execution.id()));
        RunOptions options = earlier.options();
        // One that never left the queue has nothing to continue, and is tried again as it was asked.
        RunOptions.Mode chosen = executions().started(execution.id()) ? mode : options.mode();
        return run(
                new Request(
                        earlier.job(),
                        earlier.jobFile(),
                        new RunOptions(
                                options.target(),
                                options.replace(),
                                options.inPlace(),
                                chosen,
                                redo,
                                options.recreate())),
                execution.id());
    }

    /**
     * Prepares to compare an execution's target with its source afresh.
     *
     * @param id null for the latest execution
     * @throws Refusal if it has no finished target, or ran under another masking key
     */
    public VerifyRun verify(@Nullable Long id) {
        return verify(id, UnaryOperator.identity());
    }

    /** The same with other logins, for passwords that the job does not know. */
    public VerifyRun verify(@Nullable Long id, UnaryOperator<Job.Endpoints> logins) {
        Execution execution = executions().get(orLatest(id));
        Job job = withLoginsOfToday(execution.id());
        return new VerifyRun(execution, job.withConnector(logins.apply(job.connector())), workspace, library);
    }

    /** The latest verification of the execution's target, from the record. */
    public Optional<Verification> verification(long id) {
        return new Proofs(workspace.archive()).latest(executions().get(id));
    }

    /** The execution's report as one HTML page, from the record. */
    public String report(long id) {
        return Report.html(workspace, id);
    }

    /** Writes the report into the workspace, and returns its file. */
    public Path reportFile(long id) {
        return Report.keep(workspace, id);
    }

    /** Writes the report of an execution or, given null, of the latest one. Returns its id. */
    public long writeReport(@Nullable Long id, Path file) {
        long chosen = orLatest(id);
        Report.write(workspace, chosen, file);
        return chosen;
    }

    /** Asks a running execution to stop, whichever process runs it. */
    public void cancel(long id) {
        executions().requestCancel(id);
    }

    /** Removes an execution's working data. If it is unfinished, the tables that it wrote are emptied and get their constraints back. */
    public void clean(long id, Consumer<String> messages) {
        Execution execution = executions().get(id);
        if (execution.status().active()) {
            throw new Refusal("Clean", "Execution " + id + " is running. Cancel it first.");
        }
        if (!executions().started(id)) {
            executions().markCleaned(id);
            return;
        }
        Request request = current(id);
        Job stored = executions().request(id).job();
        RunContext run = RunContext.of(
                request.job().restartability().samePlaceAs(stored.restartability()) ? request.job() : stored,
                request.options(),
                key(stored),
                workspace.folder(),
                messages);
        String token = executions().token(id);
        if (execution.restartable()) {
            try (Databases databases = new Databases(run.job(), library, run.cancellation())) {
                new Cleaner(run, databases, token).clean();
            }
        }
        if (stored.mount() != null) {
            new StagingArea(stored.with(request.options()), token, run.key()).delete();
        }
        executions().markCleaned(id);
        workspace
                .audit()
                .record(AuditLog.localUser(), AuditLog.Action.CLEAN, stored.name(), id, "Working data removed.");
    }

    @Override
    public void close() {
        workspace.close();
    }

    /**
     * The request with its job file as that now stands. Running the older job instead would drop the corrections
     * unseen, so a file that now means another job is refused.
     */
    public Request reread(Request earlier) {
        return corrected(earlier)
                .orElseThrow(() -> new Refusal(
                        "Job",
                        "The job file " + earlier.jobFile() + " now has another name or target, which makes it another"
                                + " job. Run it as a new job, or put the name and the target back."));
    }

    /** The execution's request, with the corrections made to its job file if that still is the same job. */
    public Request current(long id) {
        Request stored = executions().request(id);
        return corrected(stored).orElse(stored);
    }

    /** Empty if the file now means another job. */
    private static Optional<Request> corrected(Request earlier) {
        if (earlier.jobFile() == null || !Files.exists(Path.of(earlier.jobFile()))) {
            return Optional.of(earlier);
        }
        Job now = JobFile.read(Path.of(earlier.jobFile()));
        boolean sameJob = now.name().equals(earlier.job().name())
                && now.with(earlier.options()).hasTargetOf(earlier.job().with(earlier.options()));
        return sameJob ? Optional.of(new Request(now, earlier.jobFile(), earlier.options())) : Optional.empty();
    }

    private long orLatest(@Nullable Long id) {
        return id != null
                ? id
                : executions().list(1).stream()
                        .findFirst()
                        .orElseThrow(() -> new UsageException("There are no executions yet. Try: maskwright demo"))
                        .id();
    }

    /** The record holds no password, so the job's file is asked how to log in to the same databases. */
    private Job withLoginsOfToday(long id) {
        Request stored = executions().request(id);
        Job ran = stored.job().with(stored.options());
        try {
            Job.Endpoints now = current(id).job().with(stored.options()).connector();
            return now.source().safeUrl().equals(ran.connector().source().safeUrl())
                    ? ran.withConnector(now)
                    : ran.withConnector(new Job.Endpoints(ran.connector().source(), now.target()));
        } catch (Refusal noLongerAJob) {
            return ran;
        }
    }

    private MaskingKey key(Job job) {
        return library.keys().keyFor(job.keyFingerprint());
    }
}
