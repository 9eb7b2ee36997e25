package io.maskwright.app.api.executions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.HttpStatus;
import io.maskwright.app.api.confinement.Confinement;
import io.maskwright.app.api.http.ApiError;
import io.maskwright.app.api.http.Call;
import io.maskwright.app.api.http.Page;
import io.maskwright.app.api.http.RouteGroup;
import io.maskwright.app.api.http.Routes;
import io.maskwright.app.api.keys.Scope;
import io.maskwright.app.api.resources.Resources;
import io.maskwright.app.json.ExecutionJson;
import io.maskwright.app.json.Json;
import io.maskwright.app.json.Time;
import io.maskwright.app.json.VerificationJson;
import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.execution.Run;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JsonBody;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.problem.UsageException;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Executions;
import io.maskwright.core.workspace.Request;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** {@code /executions}: every execution of the workspace, whoever started it. */
public final class ExecutionRoutes implements RouteGroup, AutoCloseable {
    private static final String JOB_ID = "job_id";

    private final Maskwright maskwright;
    private final Executions executions;
    private final Resources resources;
    private final Confinement confinement;
    private final RunQueue queue;
    private final Verifications verifications;

    /** As in Hyperscale, starting a job starts it over. */
    private final RunOptions afresh;

    record LogJson(Time time, String text) {}

    public ExecutionRoutes(
            Maskwright maskwright,
            Resources resources,
            Confinement confinement,
            boolean replace,
            int capacity,
            Consumer<String> log) {
        this.maskwright = maskwright;
        this.executions = maskwright.executions();
        this.resources = resources;
        this.confinement = confinement;
        this.queue = new RunQueue(executions, capacity, log);
        this.verifications = new Verifications(maskwright, confinement, capacity);
        this.afresh = new RunOptions(null, replace, false, RunOptions.Mode.CLEAN, List.of());
    }

    @Override
    public void addTo(Routes routes) {
        routes.api(Scope.JOBS)
                .get("/executions", this::list)
                .post("/executions", this::start)
                .get("/executions/{id}", call -> call.ok(detail(execution(call))))
                .delete("/executions/{id}", this::clean)
                .get("/executions/{id}/summary", this::summarize)
                .get("/executions/{id}/log", this::log)
                .get("/executions/{id}/verification", this::verification)
                .post("/executions/{id}/verification", this::verify)
                .get("/executions/{id}/report", this::report)
                .put("/executions/{id}/restart", this::restart)
                .post("/executions/{id}/cancel", this::cancel)
                .put("/executions/{id}/cancel", this::cancel);
    }

    @Override
    public void close() {
        verifications.close();
        queue.close();
    }

    private void list(Call call) {
        Map<String, Long> jobIds = resources.jobIds();
        Optional<Long> wanted = call.number(JOB_ID, Long.MAX_VALUE);
        Map<Long, Optional<Long>> jobOf = executions.origins().stream()
                .collect(toMap(
                        Executions.Origin::id,
                        origin -> Optional.ofNullable(origin.jobFile()).map(jobIds::get)));
        jobOf.values().removeIf(job -> wanted.isPresent() && !wanted.equals(job));
        call.ok(Page.of(
                call,
                List.copyOf(jobOf.keySet()),
                id -> forScripts(Json.tree(ExecutionJson.brief(executions.get(id))), requireNonNull(jobOf.get(id)))));
    }

    private void start(Call call) {
        long jobId = JsonBody.read(call.json(), in -> Resources.idIn(in, JOB_ID));
        Execution queued = resources.launch(
                jobId,
                launch -> enqueue(maskwright.run(launch.jobFile(), afresh).by(call.caller()), launch.obstacle()));
        call.created(forScripts(Json.tree(ExecutionJson.of(queued)), Optional.of(jobId)));
    }

    private void restart(Call call) {
        long id = execution(call).id();
        Function<Optional<String>, Execution> again =
                obstacle -> enqueue(maskwright.restart(id, List.of()).by(call.caller()), obstacle);
        call.ok(detail(jobOf(id)
                .map(jobId -> resources.launch(jobId, launch -> again.apply(launch.obstacle())))
                .orElseGet(() -> again.apply(Optional.empty()))));
    }

    private Execution enqueue(Run run, Optional<String> obstacle) {
        return queue.add(run, () -> {
            Job.Mount mount = run.request().job().mount();
            if (obstacle.isPresent() && mount != null && !confinement.mayStageIn(mount.path())) {
                throw new UsageException(obstacle.get());
            }
            confinement.requireRunnable(run.request());
        });
    }

    private void cancel(Call call) {
        long id = execution(call).id();
        try {
            maskwright.cancel(id);
        } catch (UsageException notRunning) {
            throw ApiError.conflict(String.valueOf(notRunning.getMessage()));
        }
        queue.dropCancelled();
        call.ok(detail(executions.get(id)));
    }

    /** Only working data goes. The execution's record, its job as it was run, its log and its report stay. */
    private void clean(Call call) {
        Execution execution = execution(call);
        long id = execution.id();
        if (executions.started(id) && !execution.status().active()) {
            Request stored = executions.request(id);
            confinement.requireMount(stored.job());
            if (execution.restartable()) {
                Request current = maskwright.current(id);
                confinement.requireRunnable(
                        current.job().restartability().samePlaceAs(stored.job().restartability()) ? current : stored);
            }
        }
        maskwright.clean(id, message -> {});
        call.ok(detail(executions.get(id)));
    }

    private void summarize(Call call) {
        Execution execution = execution(call);
        call.ok(forScripts(SummaryJson.of(ExecutionJson.of(execution)), jobOf(execution.id())));
    }

    private void log(Call call) {
        call.ok(Page.whole(executions.log(execution(call).id()).stream()
                .map(line -> new LogJson(new Time(line.time()), line.text()))
                .toList()));
    }

    private void verification(Call call) {
        long id = execution(call).id();
        call.ok(VerificationJson.of(maskwright
                .verification(id)
                .orElseThrow(() -> new ApiError(
                        HttpStatus.NOT_FOUND,
                        "Execution " + id
                                + " has not been verified. POST to this path, or give the job \"verify\": true."))));
    }

    private void verify(Call call) {
        call.ok(VerificationJson.of(verifications.verify(execution(call).id(), call.caller())));
    }

    private void report(Call call) {
        call.context()
                .header("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; sandbox")
                .contentType("text/html; charset=utf-8")
                .result(maskwright.report(execution(call).id()).getBytes(UTF_8));
    }

    private Execution execution(Call call) {
        return executions.get(executions
                .origin(call.id())
                .orElseThrow(() -> ApiError.notFound("execution", call.id()))
                .id());
    }

    private ObjectNode detail(Execution execution) {
        return forScripts(Json.tree(ExecutionJson.of(execution)), jobOf(execution.id()));
    }

    /** Empty if the workspace does not list the job, or no longer does. */
    private Optional<Long> jobOf(long execution) {
        return executions.origin(execution).map(Executions.Origin::jobFile).flatMap(resources::jobId);
    }

    /** The workspace numbers jobs by name and target, and the API by their files. */
    private static ObjectNode forScripts(ObjectNode execution, Optional<Long> jobId) {
        if (execution.has("error")) {
            execution.put("error", ScriptWording.of(execution.get("error").asText()));
        }
        return jobId.map(id -> execution.put(JOB_ID, id)).orElseGet(() -> execution.without(JOB_ID));
    }
}
