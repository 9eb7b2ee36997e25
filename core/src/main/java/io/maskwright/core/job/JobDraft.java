package io.maskwright.core.job;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts that a copy of a job may differ in. */
final class JobDraft {
    private final Job job;

    String name;

    @Nullable
    String keyFingerprint;

    Job.@Nullable Mount mount;

    Restartability restartability;
    Job.Endpoints connector;
    List<TableEntry> dataInfo;
    List<Relationship> relationships;
    boolean replaceTarget;
    boolean inPlace;
    DiscoverySettings discovery;
    boolean requireApproval;

    @Nullable
    Approval approval;

    boolean verify;
    List<JobEngine> engines;
    List<SubsetStart> subset;

    JobDraft(Job job) {
        this.job = job;
        name = job.name();
        keyFingerprint = job.keyFingerprint();
        mount = job.mount();
        restartability = job.restartability();
        connector = job.connector();
        dataInfo = job.dataInfo();
        relationships = job.relationships();
        replaceTarget = job.replaceTarget();
        inPlace = job.inPlace();
        discovery = job.discovery();
        requireApproval = job.requireApproval();
        approval = job.approval();
        verify = job.verify();
        engines = job.engines();
        subset = job.subset();
    }

    Job toJob() {
        return new Job(
                name,
                connector,
                job.unlistedTables(),
                job.unlistedColumns(),
                dataInfo,
                relationships,
                keyFingerprint,
                replaceTarget,
                inPlace,
                job.tableOrder(),
                job.afterSql(),
                mount,
                restartability,
                job.sourceConfigs(),
                job.targetConfigs(),
                job.retainExecutionData(),
                discovery,
                requireApproval,
                approval,
                verify,
                engines,
                subset,
                job.maskingLimits());
    }
}
