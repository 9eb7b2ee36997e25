package io.maskwright.app.api.resources;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.maskwright.app.api.http.ApiError;
import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.job.Approval;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobDocument;
import io.maskwright.core.job.JobEngine;
import io.maskwright.core.job.JsonBody;
import io.maskwright.core.library.Ids;
import io.maskwright.core.library.SavedJob;
import io.maskwright.core.library.SavedJobs;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Executions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** {@code /jobs}: the library's job files. Those that people saved can be read and run, and not changed. */
final class JobResource implements Resource {
    private static final String NOUN = "job";
    private static final String DATA_SET_ID = "data_set_id";
    private static final String ENGINE_IDS = "masking_engine_ids";

    private final Maskwright maskwright;
    private final SavedJobs jobs;
    private final JobComposer composer;
    private final EngineResource engines;
    private final Records<DataSetResource.Stored> dataSets;
    private final Records<Stored> records;

    /** What a script's job was sent with. Its file says what it is now. */
    record Stored(long dataSetId, JobFields fields) {}

    private record Sent(Stored stored, List<JobEngine> engines) {}

    JobResource(
            Maskwright maskwright,
            JobComposer composer,
            EngineResource engines,
            Records<DataSetResource.Stored> dataSets) {
        this.maskwright = maskwright;
        this.jobs = maskwright.library().jobs();
        this.composer = composer;
        this.engines = engines;
        this.dataSets = dataSets;
        this.records = new Records<>(maskwright.workspace(), "jobs", Stored.class);
    }

    @Override
    public List<Long> ids() {
        return entries().stream().map(Ids.Entry::id).toList();
    }

    @Override
    public Object get(long id) {
        Ids.Entry entry = entry(id);
        SavedJob saved = jobs.describe(Path.of(entry.key()));
        ObjectNode reply = JsonNodeFactory.instance.objectNode().put("id", id).put("name", saved.name());
        records.find(id)
                .ifPresent(stored -> reply.put(DATA_SET_ID, stored.dataSetId())
                        .setAll(stored.fields().shown().<ObjectNode>without("name")));
        Job job = saved.job();
        if (job == null) {
            return reply.put("editable", entry.scripted()).put("problem", saved.problem());
        }
        engines.idsIn(job).forEach(reply.putArray(ENGINE_IDS)::add);
        ObjectNode inFile = JobComposer.tree(job);
        for (String settings : List.of("source_configs", "target_configs", "masking_job_config")) {
            if (inFile.get(settings) instanceof ObjectNode now) {
                (reply.get(settings) instanceof ObjectNode sent ? sent : reply.putObject(settings)).setAll(now);
            }
        }
        return reply.put("retain_execution_data", job.retainExecutionData().name())
                .put("replace_target", job.replaceTarget())
                .put("in_place", job.inPlace())
                .put("require_approval", job.requireApproval())
                .put("approval_state", Approval.stateOf(job).name())
                .put("editable", entry.scripted());
    }

    @Override
    public long create(ObjectNode body) {
        Sent sent = read(body, JobFields.NONE);
        return sent.stored().fields().replacing(JobFields.NONE, maskwright.library(), () -> add(sent));
    }

    @Override
    public void update(long id, ObjectNode body) {
        Stored before = scripted(id);
        Sent sent = read(body, before.fields());
        sent.stored().fields().replacing(before.fields(), maskwright.library(), () -> replace(id, before, sent));
    }

    @Override
    public void delete(long id) {
        Stored stored = scripted(id);
        Executions executions = maskwright.executions();
        requireNone(
                List.of(id),
                execution ->
                        execution.status().active() || (execution.restartable() && executions.started(execution.id())));
        jobs.delete(file(id));
        records.delete(id);
        stored.fields().dropSecret(maskwright.library(), JobFields.NONE);
    }

    Path file(long id) {
        return Path.of(entry(id).key());
    }

    Optional<Ids.Entry> find(long id) {
        return jobs.ids().find(id).filter(entry -> Files.exists(Path.of(entry.key())));
    }

    Optional<Long> idOf(String file) {
        return jobs.ids().list().stream()
                .filter(entry -> entry.key().equals(file))
                .map(Ids.Entry::id)
                .findFirst();
    }

    List<Ids.Entry> entries() {
        return jobs.ids().number(jobs.files().stream().map(Path::toString).toList());
    }

    /** Empty for a job that a person saved. */
    Optional<DataSetResource.Stored> dataSetOf(long id) {
        return records.find(id).map(this::dataSet);
    }

    /** The ids of the jobs that were made from these data sets. */
    List<Long> madeFrom(List<Long> dataSetIds) {
        return dataSetIds.isEmpty()
                ? List.of()
                : records.ids(job -> dataSetIds.contains(job.dataSetId())).stream()
                        .filter(id -> find(id).isPresent())
                        .toList();
    }

    /** Carries a change of a data set into its jobs: into all of them, or none. */
    void follow(long dataSetId, DataSetResource.Stored before, DataSetResource.Stored after) {
        Map<JobDocument, Job> changes = new LinkedHashMap<>();
        for (long id : madeFrom(List.of(dataSetId))) {
            JobFields own = records.find(id).orElseThrow().fields();
            JobDocument document = JobDocument.open(file(id));
            changes.put(document, composer.follow(document.job(), own, before, after));
        }
        changes.forEach(maskwright.inventories()::save);
    }

    void rewrite(List<Long> ids, UnaryOperator<Job> change) {
        for (long id : ids) {
            JobDocument document = JobDocument.open(file(id));
            document.save(change.apply(document.job()));
        }
    }

    /** Throws an {@link ApiError} if one of these jobs has such an execution. */
    void requireNone(List<Long> ids, Predicate<Execution> inTheWay) {
        Set<String> files = ids.stream().map(id -> file(id).toString()).collect(toSet());
        maskwright.executions().origins().stream()
                .filter(origin -> files.contains(origin.jobFile()))
                .map(origin -> maskwright.executions().get(origin.id()))
                .filter(inTheWay)
                .findFirst()
                .ifPresent(execution -> {
                    throw ApiError.conflict(
                            "Execution " + execution.id() + " of the job \"" + execution.jobName() + "\" is "
                                    + (execution.status().active()
                                            ? "running. Wait for it, or cancel it."
                                            : "unfinished. Restart it, or clean it up with DELETE."));
                });
    }

    private long add(Sent sent) {
        Job job = composer.check(dataSet(sent.stored()), sent.stored().fields()).withEngines(sent.engines());
        long id = jobs.ids().add(jobs.create(job).file().toString()).id();
        records.write(id, sent.stored());
        return id;
    }

    private long replace(long id, Stored before, Sent sent) {
        JobDocument document = JobDocument.open(file(id));
        Job after = composer.check(dataSet(sent.stored()), sent.stored().fields());
        if (!after.name().equalsIgnoreCase(document.job().name())) {
            jobs.checkName(after.name());
        }
        Job merged = composer.merge(
                document.job(),
                composer.compose(dataSet(before), before.fields()),
                after,
                sent.stored().fields().tree()::has);
        maskwright.inventories().save(document, merged.withEngines(sent.engines()));
        records.write(id, sent.stored());
        return id;
    }

    private Sent read(ObjectNode body, JobFields before) {
        body.remove(List.of("editable", "approval_state"));
        ObjectNode references = body.objectNode()
                .<ObjectNode>set(DATA_SET_ID, body.remove(DATA_SET_ID))
                .set("name", body.get("name"));
        long dataSetId = JsonBody.read(references, in -> {
            in.requiredText("name");
            return Resources.idIn(in, DATA_SET_ID);
        });
        List<JobEngine> chosen = engines.inJob(engineIds(body.remove(ENGINE_IDS)));
        return new Sent(
                new Stored(dataSetId, JobFields.admit(body, before, maskwright.library(), composer.confinement())),
                chosen);
    }

    private static List<Long> engineIds(@Nullable JsonNode given) {
        if (given == null || given.isNull()) {
            return List.of();
        }
        if (!given.isArray()
                || !given.valueStream().allMatch(id -> id.canConvertToLong() && id.canConvertToExactIntegral())) {
            throw new FieldProblem(
                    ENGINE_IDS,
                    ENGINE_IDS + ": must be a list of ids, such as [1]. With none, the job runs on this server.");
        }
        return given.valueStream().map(JsonNode::longValue).toList();
    }

    private DataSetResource.Stored dataSet(Stored job) {
        return dataSets.find(job.dataSetId())
                .orElseThrow(() -> Resource.unknown(DATA_SET_ID, "data set", job.dataSetId()));
    }

    private Stored scripted(long id) {
        Resource.requireScripted(entry(id), NOUN);
        return records.find(id).orElseThrow(() -> ApiError.notFound(NOUN, id));
    }

    private Ids.Entry entry(long id) {
        return find(id).orElseThrow(() -> ApiError.notFound(NOUN, id));
    }
}
