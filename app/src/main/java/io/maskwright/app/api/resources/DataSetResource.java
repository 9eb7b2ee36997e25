package io.maskwright.app.api.resources;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.maskwright.app.api.http.ApiError;
import io.maskwright.core.job.JsonBody;
import io.maskwright.core.library.Library;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code /data-sets}: the tables and masks that jobs are made from. */
final class DataSetResource implements Resource {
    private static final String NOUN = "data set";
    private static final String CONNECTOR_ID = "connector_id";
    private static final String MOUNT_ID = "mount_filesystem_id";

    private final Library library;
    private final JobComposer composer;
    private final Records<Stored> records;
    private final JobResource jobs;

    record Stored(long connectorId, @Nullable Long mountId, JobFields fields) {}

    DataSetResource(Library library, JobComposer composer, Records<Stored> records, JobResource jobs) {
        this.library = library;
        this.composer = composer;
        this.records = records;
        this.jobs = jobs;
    }

    @Override
    public List<Long> ids() {
        return records.ids();
    }

    @Override
    public ObjectNode get(long id) {
        Stored stored = stored(id);
        ObjectNode reply = JsonNodeFactory.instance.objectNode().put("id", id).put(CONNECTOR_ID, stored.connectorId());
        if (stored.mountId() != null) {
            reply.put(MOUNT_ID, stored.mountId());
        }
        return reply.setAll(stored.fields().shown());
    }

    @Override
    public long create(ObjectNode body) {
        Stored sent = read(body, JobFields.NONE);
        return sent.fields().replacing(JobFields.NONE, library, () -> add(sent));
    }

    @Override
    public void update(long id, ObjectNode body) {
        Stored before = stored(id);
        Stored sent = read(body, before.fields());
        sent.fields().replacing(before.fields(), library, () -> replace(id, sent));
    }

    @Override
    public void delete(long id) {
        Stored stored = stored(id);
        Dependents.refuseDeleting("The data set " + id, "job", jobs.madeFrom(List.of(id)));
        records.delete(id);
        stored.fields().dropSecret(library, JobFields.NONE);
    }

    long add(Stored dataSet) {
        composer.check(dataSet, JobFields.NONE);
        return records.add(dataSet);
    }

    long replace(long id, Stored dataSet) {
        composer.check(dataSet, JobFields.NONE);
        jobs.follow(id, stored(id), dataSet);
        records.write(id, dataSet);
        return id;
    }

    Stored stored(long id) {
        return records.find(id).orElseThrow(() -> ApiError.notFound(NOUN, id));
    }

    private Stored read(ObjectNode body, JobFields before) {
        ObjectNode ids = body.objectNode();
        Stream.of(CONNECTOR_ID, MOUNT_ID).forEach(name -> ids.set(name, body.remove(name)));
        Stored bare = JsonBody.read(
                ids,
                in -> new Stored(Resources.idIn(in, CONNECTOR_ID), in.count(MOUNT_ID, Long.MAX_VALUE), JobFields.NONE));
        return new Stored(
                bare.connectorId(), bare.mountId(), JobFields.admit(body, before, library, composer.confinement()));
    }
}
