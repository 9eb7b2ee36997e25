package io.maskwright.app.api.executions;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.javalin.http.HttpStatus;
import io.maskwright.app.api.confinement.Confinement;
import io.maskwright.app.api.http.ApiError;
import io.maskwright.app.api.http.Call;
import io.maskwright.app.api.http.Page;
import io.maskwright.app.api.http.RouteGroup;
import io.maskwright.app.api.http.Routes;
import io.maskwright.app.api.keys.Scope;
import io.maskwright.app.api.resources.DataSetDrafts;
import io.maskwright.app.api.resources.Records;
import io.maskwright.app.json.Time;
import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.inventory.Counts;
import io.maskwright.core.inventory.Discovered;
import io.maskwright.core.inventory.DiscoveryWatch;
import io.maskwright.core.inventory.Inventory;
import io.maskwright.core.inventory.Unreviewed;
import io.maskwright.core.job.DiscoverySettings;
import io.maskwright.core.job.Fields;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JsonBody;
import io.maskwright.core.job.Restartability;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.plumbing.Threads;
import io.maskwright.core.problem.Failures;
import io.maskwright.core.workspace.Request;
import io.maskwright.core.workspace.Status;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code /discoveries}: finds the personal data behind a connector in the background, and leaves a data set. */
public final class DiscoveryRoutes implements RouteGroup, AutoCloseable {
    private static final int MOST_UNFINISHED = 1_000;
    private static final String INTERRUPTED = "The server stopped before the discovery finished. Start another.";

    private final Maskwright maskwright;
    private final DataSetDrafts drafts;
    private final Confinement confinement;
    private final Records<Stored> records;
    private final ExecutorService workers;
    private final Map<Long, DiscoveryWatch> unfinished = new HashMap<>();

    /** @param process the server that runs it, since several may share a workspace */
    record Stored(
            long connectorId,
            long process,
            long createMillis,
            @Nullable Outcome outcome) {}

    record Outcome(
            Status status,
            long endMillis,
            @Nullable Long dataSetId,
            @Nullable Counts counts,
            List<String> warnings,
            @Nullable String error) {
        static Outcome failed(String error, long endMillis) {
            return new Outcome(Status.FAILED, endMillis, null, null, List.of(), error);
        }
    }

    record DiscoveryReply(
            long id,
            long connectorId,
            Status status,
            Time createTime,
            @Nullable Time endTime,
            DiscoveryWatch.@Nullable Progress progress,
            @Nullable Long dataSetId,
            @Nullable Counts counts,
            List<String> warnings,
            @Nullable String error) {}

    private record Sent(
            @Nullable Long connectorId,
            @Nullable Long mountId,
            @Nullable Long dataSetId,
            DiscoverySettings settings,
            boolean unreviewed) {}

    public DiscoveryRoutes(Maskwright maskwright, DataSetDrafts drafts, Confinement confinement, int capacity) {
        this.maskwright = maskwright;
        this.drafts = drafts;
        this.confinement = confinement;
        this.records = new Records<>(maskwright.workspace(), "discoveries", Stored.class);
        this.workers = Executors.newFixedThreadPool(capacity, work -> Threads.daemon("maskwright-discovery", work));
    }

    @Override
    public void addTo(Routes routes) {
        routes.api(Scope.JOBS)
                .get("/discoveries", call -> call.ok(list(call)))
                .post("/discoveries", call -> call.created(start(JsonBody.read(call.json(), this::read))))
                .get("/discoveries/{id}", call -> call.ok(get(call.id())))
                .delete("/discoveries/{id}", call -> call.ok(delete(call.id())));
    }

    @Override
    public synchronized void close() {
        workers.shutdown();
        unfinished.values().forEach(DiscoveryWatch::cancel);
        unfinished.clear();
    }

    private Sent read(Fields in) {
        Long connector = in.count("connector_id", Long.MAX_VALUE);
        Long mount = in.count("mount_filesystem_id", Long.MAX_VALUE);
        Long dataSet = in.count("data_set_id", Long.MAX_VALUE);
        if (dataSet == null ? connector == null : connector != null || mount != null) {
            in.problem("connector_id", "give it for a new data set, or data_set_id alone to bring one up to date.");
        }
        Long policy = in.count("policy_id", Long.MAX_VALUE);
        DiscoverySettings settings = new DiscoverySettings(
                in.texts("schemas"),
                in.texts("include"),
                in.texts("exclude"),
                in.texts("domains"),
                in.flag("sample", true),
                policy == null ? null : drafts.policyFile(policy).toString());
        return new Sent(connector, mount, dataSet, settings, in.flag("unreviewed", false));
    }

    private DiscoveryReply start(Sent sent) {
        DataSetDrafts.Draft draft = sent.dataSetId() == null
                ? drafts.blank(requireNonNull(sent.connectorId()), sent.mountId())
                : drafts.of(sent.dataSetId());
        DiscoveryWatch watch = new DiscoveryWatch();
        Stored stored =
                new Stored(draft.connectorId(), ProcessHandle.current().pid(), System.currentTimeMillis(), null);
        synchronized (this) {
            if (unfinished.size() >= MOST_UNFINISHED || workers.isShutdown()) {
                throw new ApiError(
                        HttpStatus.TOO_MANY_REQUESTS, "The server takes no more discoveries now. Try again later.");
            }
            long id = records.add(stored);
            unfinished.put(id, watch);
            workers.execute(() -> finish(id, stored, discover(sent, draft, watch)));
            return get(id);
        }
    }

    private Outcome discover(Sent sent, DataSetDrafts.Draft draft, DiscoveryWatch watch) {
        try {
            Job job = draft.job();
            confinement.requireRunnable(new Request(
                    job.withMount(null).withRestartability(Restartability.DEFAULT), null, RunOptions.DEFAULT));
            Discovered found = sent.dataSetId() == null
                    ? maskwright.discovery().discover(job.name(), job.connector(), sent.settings(), watch)
                    : maskwright.discovery().update(job, sent.settings().over(job.discovery()), watch);
            // Taking every doubt for a yes does not stand in for an approval.
            Job result = sent.unreviewed()
                    ? Unreviewed.accept(found).withRequireApproval(found.job().requireApproval())
                    : found.job();
            List<String> warnings = Stream.concat(
                            found.warnings().stream(),
                            found.unreadable().stream().map(table -> table.table() + ": " + table.reason()))
                    .toList();
            long dataSet = draft.save(result);
            return new Outcome(
                    Status.SUCCEEDED,
                    System.currentTimeMillis(),
                    dataSet,
                    Inventory.of(result).counts(),
                    warnings,
                    null);
        } catch (RuntimeException | Error failure) {
            return Outcome.failed(ScriptWording.of(Failures.describe(failure)), System.currentTimeMillis());
        }
    }

    private synchronized void finish(long id, Stored stored, Outcome outcome) {
        if (unfinished.remove(id) != null) {
            records.write(id, new Stored(stored.connectorId(), stored.process(), stored.createMillis(), outcome));
        }
    }

    private synchronized Page<DiscoveryReply> list(Call call) {
        return Page.of(call, records.ids(), this::get);
    }

    private synchronized DiscoveryReply get(long id) {
        Stored stored = records.find(id).orElseThrow(() -> ApiError.notFound("discovery", id));
        Time created = new Time(Instant.ofEpochMilli(stored.createMillis()));
        DiscoveryWatch watch = unfinished.get(id);
        if (stored.outcome() == null && (watch != null || runsElsewhere(stored))) {
            return new DiscoveryReply(
                    id,
                    stored.connectorId(),
                    Status.RUNNING,
                    created,
                    null,
                    watch == null ? null : watch.progress(),
                    null,
                    null,
                    List.of(),
                    null);
        }
        Outcome outcome = requireNonNullElse(stored.outcome(), Outcome.failed(INTERRUPTED, stored.createMillis()));
        return new DiscoveryReply(
                id,
                stored.connectorId(),
                outcome.status(),
                created,
                new Time(Instant.ofEpochMilli(outcome.endMillis())),
                null,
                outcome.dataSetId(),
                outcome.counts(),
                outcome.warnings(),
                outcome.error());
    }

    /** Stops it if it is running. A data set that it made stays. */
    private synchronized DiscoveryReply delete(long id) {
        DiscoveryReply last = get(id);
        Optional.ofNullable(unfinished.remove(id)).ifPresent(DiscoveryWatch::cancel);
        records.delete(id);
        return last;
    }

    /** A process that started later has only been given the same number. */
    private static boolean runsElsewhere(Stored stored) {
        return stored.process() != ProcessHandle.current().pid()
                && ProcessHandle.of(stored.process())
                        .flatMap(process -> process.info().startInstant())
                        .filter(start -> start.toEpochMilli() <= stored.createMillis())
                        .isPresent();
    }
}
