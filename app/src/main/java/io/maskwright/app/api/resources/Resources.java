package io.maskwright.app.api.resources;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.maskwright.app.api.confinement.Confinement;
import io.maskwright.app.api.http.Call;
import io.maskwright.app.api.http.Page;
import io.maskwright.app.api.http.RouteGroup;
import io.maskwright.app.api.http.Routes;
import io.maskwright.app.api.keys.Scope;
import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.job.Fields;
import io.maskwright.core.job.Job;
import io.maskwright.core.library.Ids;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The things that scripts set up, which refer to each other. One change is made at a time, and no reader sees half of one. */
public final class Resources implements RouteGroup {
    private final ReadWriteLock lock = new ReentrantReadWriteLock(true);

    private final Records<DataSetResource.Stored> dataSetRecords;
    private final EngineResource engines;
    private final MountResource mounts;
    private final ConnectorResource connectors;
    private final JobComposer composer;
    private final JobResource jobs;
    private final DataSetResource dataSets;
    private final PolicyResource policies;
    private final Uploads uploads;

    /**
     * A job that is about to be run.
     *
     * @param obstacle why it cannot, if its share is not mounted
     */
    public record Launch(Path jobFile, Optional<String> obstacle) {}

    public Resources(Maskwright maskwright, Confinement confinement) {

        dataSetRecords = new Records<>(maskwright.workspace(), "data-sets", DataSetResource.Stored.class);
        engines = new EngineResource(maskwright.library(), confinement.folders());
        mounts = new MountResource(maskwright, confinement, new Users());
        connectors = new ConnectorResource(maskwright, confinement.logins(), new Users());
        composer = new JobComposer(connectors, mounts, confinement);
        jobs = new JobResource(maskwright, composer, engines, dataSetRecords);
        dataSets = new DataSetResource(maskwright.library(), composer, dataSetRecords, jobs);
        policies = new PolicyResource(maskwright.library().policies(), confinement);
        uploads = new Uploads(maskwright);
    }

    @Override
    public void addTo(Routes routes) {
        Routes.Section api = routes.api(Scope.JOBS);
        api.post("/file-upload", uploads::receive)
                .post("/data-sets/file-upload", call -> create(call, dataSets, uploads.namedBy(call)))
                .put("/data-sets/file-upload/{id}", call -> update(call, dataSets, uploads.namedBy(call)));
        serve(api, "/engines", engines);
        serve(api, "/mount-filesystems", mounts);
        serve(api, "/connector-info", connectors);
        serve(api, "/data-sets", dataSets);
        serve(api, "/jobs", jobs);
        serve(api, "/policies", policies);
    }

    /** A field that holds one id, which is required. */
    public static long idIn(Fields in, String name) {
        if (!in.has(name)) {
            in.problem(name, "is required. Add it.");
        }
        return requireNonNullElse(in.count(name, Long.MAX_VALUE), 0L);
    }

    /** Hands a job to whoever queues it, and keeps it from being changed or deleted until that is done. */
    public <T> T launch(long jobId, Function<Launch, T> queue) {
        return changing(() -> {
            Path file = Path.of(jobs.find(jobId)
                    .orElseThrow(() -> Resource.unknown("job_id", "job", jobId))
                    .key());
            Optional<String> obstacle =
                    jobs.dataSetOf(jobId).map(DataSetResource.Stored::mountId).flatMap(mounts::refresh);
            return queue.apply(new Launch(file, obstacle));
        });
    }

    /** The id of each job, by the path of its file. */
    public Map<String, Long> jobIds() {
        return reading(() -> jobs.entries().stream().collect(toMap(Ids.Entry::key, Ids.Entry::id)));
    }

    /** Takes no lock, so that polling an execution never waits for a change. */
    public Optional<Long> jobId(String jobFile) {
        return jobs.idOf(jobFile);
    }

    /** Discovery's way to data sets. */
    public DataSetDrafts drafts() {
        return new DataSetDrafts(this, dataSets, composer, policies);
    }

    <T> T reading(Supplier<T> work) {
        return holding(lock.readLock(), work);
    }

    <T> T changing(Supplier<T> work) {
        return holding(lock.writeLock(), work);
    }

    private void serve(Routes.Section api, String path, Resource resource) {
        api.get(path, call -> call.ok(reading(() -> Page.of(call, resource.ids(), resource.reader()))))
                .post(path, call -> create(call, resource, call.json()))
                .get(path + "/{id}", call -> call.ok(reading(() -> resource.get(call.id()))))
                .put(path + "/{id}", call -> update(call, resource, call.json()))
                .delete(
                        path + "/{id}",
                        call -> call.ok(changing(() -> {
                            Object deleted = resource.get(call.id());
                            resource.delete(call.id());
                            return deleted;
                        })));
    }

    private void create(Call call, Resource resource, ObjectNode body) {
        call.created(changing(() -> resource.get(resource.create(admitted(body)))));
    }

    private void update(Call call, Resource resource, ObjectNode body) {
        call.ok(changing(() -> {
            resource.update(call.id(), admitted(body));
            return resource.get(call.id());
        }));
    }

    /** Scripts send back what they got, its id included. */
    private static ObjectNode admitted(ObjectNode body) {
        Confinement.requireNoReference(body);
        return body.without("id");
    }

    private static <T> T holding(Lock held, Supplier<T> work) {
        held.lock();
        try {
            return work.get();
        } finally {
            held.unlock();
        }
    }

    private final class Users implements Dependents {
        @Override
        public List<Long> dataSets(Predicate<DataSetResource.Stored> uses) {
            return dataSetRecords.ids(uses);
        }

        @Override
        public void rewriteJobs(List<Long> dataSetIds, UnaryOperator<Job> change) {
            jobs.rewrite(jobs.madeFrom(dataSetIds), change);
        }

        @Override
        public void requireIdle(List<Long> dataSetIds) {
            jobs.requireNone(
                    jobs.madeFrom(dataSetIds), execution -> execution.status().active());
        }
    }
}
