package io.maskwright.app.api.resources;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.maskwright.app.api.confinement.Confinement;
import io.maskwright.app.api.http.ApiError;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.job.JsonBody;
import io.maskwright.core.job.TableEntry;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Puts a data set and a job together as one job file, and carries their changes into a file that people may have edited. */
record JobComposer(ConnectorResource connectors, MountResource mounts, Confinement confinement) {
    /** Where the work of a review lies, which a script must not overwrite unseen. */
    private static final Set<String> REVIEWED = Set.of(
            "data_info", "relationships", "unlisted_tables", "unlisted_columns", "discovery", "subset", "after_sql");

    /** Leave to destroy rows that a person gave for one target does not pass to another. */
    private static final Set<String> CONSENT = Set.of("replace_target", "in_place");

    /** A field of the job wins over the same field of the data set. */
    Job compose(DataSetResource.Stored dataSet, JobFields own) {
        ObjectNode fields = dataSet.fields().tree().setAll(own.tree());
        fields.putObject("connector").putObject("source").put("jdbc_url", "jdbc:none:");
        Job job = parse(fields).withConnector(connectors.inJob(dataSet.connectorId()));
        Long mount = dataSet.mountId();
        return mount == null || fields.hasNonNull("mount") ? job : job.withMount(mounts.inJob(mount));
    }

    /** The same for what a request has just sent, which must be confined and name only algorithms that exist. */
    Job check(DataSetResource.Stored dataSet, JobFields own) {
        Job job = compose(dataSet, own);
        confinement.requireConfined(job);
        // A share of the data set may be mounted later, but a path must be allowed now.
        if (dataSet.mountId() == null || !mounts.inJob(dataSet.mountId()).equals(job.mount())) {
            confinement.requireMount(job);
        }
        for (int table = 0; table < job.dataInfo().size(); table++) {
            List<TableEntry.ColumnRule> rules = job.dataInfo().get(table).maskingInventory();
            for (int column = 0; column < rules.size(); column++) {
                TableEntry.ColumnRule rule = rules.get(column);
                confinement.mask(
                        "data_info[" + table + "].masking_inventory[" + column + "]",
                        rule.algorithmName(),
                        rule.parameters(),
                        rule.dateFormat());
            }
        }
        return job;
    }

    /**
     * The job in the file, with whatever differs between the two compositions.
     *
     * @param stated fields that are set in any case, since the request has them
     */
    Job merge(Job inFile, Job before, Job after, Predicate<String> stated) {
        if (!inFile.connector().equals(before.connector())) {
            throw edited(inFile, "databases");
        }
        ObjectNode merged = tree(inFile);
        ObjectNode old = tree(before);
        ObjectNode wanted = tree(after);
        Set<String> names = Stream.of(merged, old, wanted)
                .flatMap(tree -> tree.properties().stream())
                .map(Map.Entry::getKey)
                .collect(toSet());
        for (String name : names) {
            JsonNode value = wanted.path(name);
            boolean changed = !old.path(name).equals(value);
            boolean reviewed = REVIEWED.contains(name) && !merged.path(name).equals(old.path(name));
            if (reviewed && changed && !merged.path(name).equals(value)) {
                throw edited(inFile, name);
            }
            if (changed || (stated.test(name) && !reviewed) || (CONSENT.contains(name) && !after.hasTargetOf(before))) {
                merged.set(name, value.isMissingNode() ? null : value);
            }
        }
        return parse(merged);
    }

    /** The job in the file, with a change of its data set. */
    Job follow(Job inFile, JobFields own, DataSetResource.Stored before, DataSetResource.Stored after) {
        Job old = compose(before, own);
        Job wanted = check(after, own);
        if (!wanted.hasTargetOf(old)) {
            ObjectNode fields = own.tree();
            CONSENT.stream().filter(name -> fields.path(name).asBoolean()).forEach(fields::remove);
            wanted = compose(after, new JobFields(fields.toString()));
        }
        return merge(inFile, old, wanted, name -> false);
    }

    static ObjectNode tree(Job job) {
        return JsonBody.tree(JobFile.toJson(job).getBytes(UTF_8));
    }

    private Job parse(ObjectNode fields) {
        return JobFile.parse(fields.toString(), confinement.folders().base(), "data-set");
    }

    private static ApiError edited(Job job, String what) {
        return ApiError.conflict(
                "Someone has edited the " + what + " of the job \"" + job.name()
                        + "\" outside the API, and this change would override that. Make it in the window, or delete the job and create it again.");
    }
}
