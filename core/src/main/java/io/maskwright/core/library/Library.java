package io.maskwright.core.library;

import io.maskwright.core.cluster.SparkAddOn;
import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.job.Job;
import io.maskwright.core.problem.UsageException;
import io.maskwright.core.secrets.KeyInfo;
import io.maskwright.core.secrets.MaskingKeys;
import io.maskwright.core.secrets.Safe;
import io.maskwright.core.secrets.SealedDocument;
import io.maskwright.core.secrets.SecretNames;
import io.maskwright.core.subset.SubsetSnapshot;
import io.maskwright.core.workspace.Workspace;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What the workspace keeps by name. Making it touches no file; every other call may, so keep them off a UI thread. */
public final class Library {
    private final Safe safe;
    private final SavedJobs jobs;
    private final SavedConnectors connectors;
    private final SparkAddOn spark;
    private final Workspace workspace;

    public Library(Workspace workspace, Map<String, String> environment) {
        this.workspace = workspace;
        safe = new Safe(workspace, environment);
        jobs = new SavedJobs(workspace);
        connectors = new SavedConnectors(workspace, jobs, safe.secrets());
        spark = new SparkAddOn(workspace, environment, safe.passwords());
    }

    public Safe safe() {
        return safe;
    }

    public MaskingKeys keys() {
        return safe.keys();
    }

    public SavedJobs jobs() {
        return jobs;
    }

    public SavedConnectors connectors() {
        return connectors;
    }

    public Mounts mounts() {
        return new Mounts(workspace, jobs);
    }

    public Engines engines() {
        return new Engines(workspace, jobs, safe, spark);
    }

    public SparkAddOn spark() {
        return spark;
    }

    public Policies policies() {
        return new Policies(workspace, jobs);
    }

    public ProductionGuard productionGuard() {
        return new ProductionGuard(connectors, safe.passwords());
    }

    public Inspections inspections() {
        return new Inspections(safe.passwords(), connectors);
    }

    /** A job's subset is picked under its masking key, and keeps in the workspace what outgrows memory. */
    public SubsetSnapshot.Means subsetMeans(Job job, Cancellation cancellation) {
        return new SubsetSnapshot.Means(keys().keyFor(job.keyFingerprint()), workspace.folder(), cancellation);
    }

    public Preferences preferences() {
        return new Preferences(workspace);
    }

    /** The wizard's unfinished job, as a record of its own. It is kept encrypted, so it may hold typed passwords. */
    public <T> SealedDocument<T> draft(Class<T> type) {
        return safe.document("draft.json", type);
    }

    public List<Usage> usagesOfSecret(String name) {
        return Stream.concat(connectors.usagesOfSecret(name).stream(), engines().usagesOfSecret(name).stream())
                .distinct()
                .toList();
    }

    /** Refuses while a connector, engine or job uses it. */
    public void deleteSecret(String name) {
        if (!safe.secrets().has(SecretNames.checked(name))) {
            throw new UsageException("The workspace has no secret of that name.");
        }
        Usage.refuseDeleting("The secret " + name, usagesOfSecret(name));
        safe.secrets().remove(name);
    }

    public List<Usage> usagesOfKey(KeyInfo key) {
        return jobs.usages(job -> job.keyFingerprint() == null
                ? key.isDefault()
                : key.fingerprint().equalsIgnoreCase(job.keyFingerprint()));
    }

    /** Refuses while a job uses it, or it is the default. */
    public void deleteKey(KeyInfo key) {
        Usage.refuseDeleting("The key \"" + key.name() + "\"", usagesOfKey(key));
        keys().remove(key.fingerprint());
    }
}
