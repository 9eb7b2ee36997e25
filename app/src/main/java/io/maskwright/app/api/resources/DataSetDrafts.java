package io.maskwright.app.api.resources;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.maskwright.app.api.http.ApiError;
import io.maskwright.core.job.Job;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hands discovery a data set as a job, and stores what it found as a data set again. */
public final class DataSetDrafts {
    /** What discovery decides. A data set's other fields stay as they were sent. */
    private static final List<String> DISCOVERED = List.of(
            "key_fingerprint",
            "unlisted_tables",
            "unlisted_columns",
            "require_approval",
            "verify",
            "discovery",
            "data_info",
            "relationships");

    private final Resources resources;
    private final DataSetResource dataSets;
    private final JobComposer composer;
    private final PolicyResource policies;

    /** A data set that is being discovered. */
    public final class Draft {
        private final @Nullable Long id;
        private final DataSetResource.Stored before;
        private final Job job;

        private Draft(@Nullable Long id, DataSetResource.Stored before) {
            this.id = id;
            this.before = before;
            this.job = composer.compose(before, JobFields.NONE);
        }

        public Job job() {
            return job;
        }

        public long connectorId() {
            return before.connectorId();
        }

        /** Returns the data set's id. */
        public long save(Job discovered) {
            ObjectNode found = JobComposer.tree(discovered).retain(DISCOVERED);
            if (found.get("discovery") instanceof ObjectNode settings) {
                settings.remove("policy");
            }
            ObjectNode fields = before.fields().tree().remove(DISCOVERED).setAll(found);
            DataSetResource.Stored after = new DataSetResource.Stored(
                    before.connectorId(), before.mountId(), new JobFields(fields.toString()));
            return resources.changing(() -> {
                if (id == null) {
                    return dataSets.add(after);
                }
                if (!dataSets.stored(id).equals(before)) {
                    throw ApiError.conflict(
                            "The data set " + id + " was changed meanwhile, and is left as it now is. Discover again.");
                }
                return dataSets.replace(id, after);
            });
        }
    }

    DataSetDrafts(Resources resources, DataSetResource dataSets, JobComposer composer, PolicyResource policies) {
        this.resources = resources;
        this.dataSets = dataSets;
        this.composer = composer;
        this.policies = policies;
    }

    public Draft blank(long connectorId, @Nullable Long mountId) {
        return resources.reading(
                () -> new Draft(null, new DataSetResource.Stored(connectorId, mountId, JobFields.NONE)));
    }

    public Draft of(long dataSetId) {
        return resources.reading(() -> new Draft(dataSetId, dataSets.stored(dataSetId)));
    }

    public Path policyFile(long policyId) {
        return resources.reading(() -> policies.file(policyId));
    }
}
