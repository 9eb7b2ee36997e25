package io.maskwright.core.job;

import io.maskwright.core.problem.Advice;
import io.maskwright.core.problem.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What to copy and mask. A job is identified by its name and its target. Every default is filled in and every path is
 * absolute, so the same job means the same from any folder.
 *
 * @param keyFingerprint if given, any other masking key refuses the job
 * @param afterSql statements to run on the finished target
 * @param engines none means this computer
 * @param subset none means every row
 */
public record Job(
        String name,
        Endpoints connector,
        UnlistedTables unlistedTables,
        UnlistedColumns unlistedColumns,
        List<TableEntry> dataInfo,
        List<Relationship> relationships,
        @Nullable String keyFingerprint,
        boolean replaceTarget,
        boolean inPlace,
        TableOrder tableOrder,
        List<String> afterSql,
        @Nullable Mount mount,
        Restartability restartability,
        SourceConfigs sourceConfigs,
        TargetConfigs targetConfigs,
        Retention retainExecutionData,
        DiscoverySettings discovery,
        boolean requireApproval,
        @Nullable Approval approval,
        boolean verify,
        List<JobEngine> engines,
        List<SubsetStart> subset,
        MaskingLimits maskingLimits) {

    /** The given target is null where each run names its own. */
    public record Endpoints(Endpoint source, @Nullable Endpoint givenTarget) {
        /** Throws a {@link Refusal} if there is none. */
        public Endpoint target() {
            if (givenTarget == null) {
                throw new Refusal("Target", "The job has no target. " + Advice.TARGET + ".");
            }
            return givenTarget;
        }

        /** The change is told which side it has: "source" or "target". */
        public Endpoints map(BiFunction<String, Endpoint, Endpoint> change) {
            return new Endpoints(
                    change.apply("source", source), givenTarget == null ? null : change.apply("target", givenTarget));
        }
    }

    public enum UnlistedTables {
        SKIP,
        COPY,
        REFUSE
    }

    public enum UnlistedColumns {
        PROFILE,
        COPY,
        REFUSE
    }

    public enum TableOrder {
        PARALLEL,
        LISTED
    }

    /** Which staged files stay after a run. What a restart needs stays in any case. */
    public enum Retention {
        NO,
        ON_ERROR,
        ALWAYS
    }

    /** The folder in which masked units are staged. */
    public record Mount(String path) {}

    /** A null leaves the choice to Maskwright. */
    public record SourceConfigs(
            @Nullable Integer maxConcurrentSourceConnection,
            @Nullable Long maxRowsPerSecond,
            boolean sourceIsIdle) {}

    /** A null leaves the choice to Maskwright. */
    public record TargetConfigs(
            @Nullable Integer maxConcurrentTargetConnection, BulkCopy bulkCopy, int parallelismDegree) {}

    /**
     * How SQL Server is loaded. A null sets no limit.
     *
     * @param timeout in seconds
     */
    public record BulkCopy(
            @Nullable Integer batchSize,
            boolean tableLock,
            boolean keepIdentity,
            @Nullable Integer timeout) {
        public static final BulkCopy DEFAULT = new BulkCopy(null, false, true, null);
    }

    /** A job that lists nothing yet, and refuses every table and column that it does not list. */
    public static Job strict(String name, Endpoints connector, DiscoverySettings discovery, String keyFingerprint) {
        return new Job(
                name,
                connector,
                UnlistedTables.REFUSE,
                UnlistedColumns.REFUSE,
                List.of(),
                List.of(),
                keyFingerprint,
                false,
                false,
                TableOrder.PARALLEL,
                List.of(),
                null,
                Restartability.DEFAULT,
                new SourceConfigs(null, null, false),
                new TargetConfigs(null, BulkCopy.DEFAULT, 0),
                Retention.NO,
                discovery,
                false,
                null,
                true,
                List.of(),
                List.of(),
                MaskingLimits.NONE);
    }

    public boolean runsOnSpark() {
        return engines.stream().anyMatch(JobEngine.Spark.class::isInstance);
    }

    public boolean runsOnServers() {
        return engines.stream().anyMatch(JobEngine.Remote.class::isInstance);
    }

    /** The same job with another target, which logs in as the job's own does unless its URL says otherwise. */
    public Job withTarget(String jdbcUrl) {
        Endpoint own = connector.givenTarget();
        return withConnector(
                new Endpoints(connector.source(), own == null ? Endpoint.of(jdbcUrl) : own.withUrl(jdbcUrl)));
    }

    public Job withConnector(Endpoints endpoints) {
        return edited(draft -> draft.connector = endpoints);
    }

    /**
     * The job with other databases. Leave to destroy rows was given for the old target, and an approval for the old
     * source's data. A source that becomes production asks for approval.
     */
    public Job movedTo(Endpoints endpoints) {
        boolean sameTarget = hasTargetOf(withConnector(endpoints));
        boolean sameSource =
                endpoints.source().safeUrl().equals(connector.source().safeUrl());
        return edited(draft -> {
            draft.connector = endpoints;
            draft.approval = sameSource ? approval : null;
            draft.replaceTarget &= sameTarget;
            draft.inPlace &= sameTarget;
            draft.requireApproval |=
                    endpoints.source().production() && !connector.source().production();
        });
    }

    public boolean hasTargetOf(Job other) {
        return targetUrl().equals(other.targetUrl());
    }

    private Optional<String> targetUrl() {
        return Optional.ofNullable(with(RunOptions.DEFAULT).connector.givenTarget())
                .map(Endpoint::safeUrl);
    }

    public Job withName(String newName) {
        return edited(draft -> draft.name = newName);
    }

    public Job withKeyFingerprint(@Nullable String fingerprint) {
        return edited(draft -> draft.keyFingerprint = fingerprint);
    }

    public Job withMount(@Nullable Mount folder) {
        return edited(draft -> draft.mount = folder);
    }

    public Job withRestartability(Restartability store) {
        return edited(draft -> draft.restartability = store);
    }

    public Job withDataInfo(List<TableEntry> entries) {
        return edited(draft -> draft.dataInfo = List.copyOf(entries));
    }

    public Job withRelationships(List<Relationship> joins) {
        return edited(draft -> draft.relationships = List.copyOf(joins));
    }

    public Job withDiscovery(DiscoverySettings settings) {
        return edited(draft -> draft.discovery = settings);
    }

    public Job replacingTarget() {
        return edited(draft -> draft.replaceTarget = true);
    }

    public Job withRequireApproval(boolean required) {
        return edited(draft -> draft.requireApproval = required);
    }

    public Job withApproval(Approval given) {
        return edited(draft -> draft.approval = given);
    }

    public Job withVerify(boolean verified) {
        return edited(draft -> draft.verify = verified);
    }

    public Job withEngines(List<JobEngine> chosen) {
        return edited(draft -> draft.engines = List.copyOf(chosen));
    }

    public Job withSubset(List<SubsetStart> starts) {
        return edited(draft -> draft.subset = List.copyOf(starts));
    }

    /** The job as a run with these options sees it. In place, a job without a target has its source for one. */
    public Job with(RunOptions options) {
        Job aimed = options.target() == null ? this : withTarget(options.target());
        return aimed.edited(draft -> {
            draft.replaceTarget |= options.replace();
            draft.inPlace |= options.inPlace();
            if (draft.inPlace && draft.connector.givenTarget() == null) {
                draft.connector = new Endpoints(connector.source(), connector.source());
            }
        });
    }

    private Job edited(Consumer<JobDraft> edit) {
        JobDraft draft = new JobDraft(this);
        edit.accept(draft);
        return draft.toJob();
    }
}
