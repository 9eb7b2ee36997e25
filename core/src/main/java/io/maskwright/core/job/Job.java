package io.maskwright.core.job;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What to copy and mask. A job is identified by its name and its target. Every default is filled in and every path is
 * absolute, so the same job means the same from any folder.
 *
 * @param keyFingerprint if given, any other masking key refuses the job
 * @param afterSql statements to run on the finished target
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
        Retention retainExecutionData) {

    public record Endpoints(Endpoint source, Endpoint target) {}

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
            @Nullable Long maxRowsPerSecond) {}

    /** A null leaves the choice to Maskwright. */
    public record TargetConfigs(@Nullable Integer maxConcurrentTargetConnection) {}

    /** The same job with another target, which logs in as the job's own does unless its URL says otherwise. */
    public Job withTarget(String jdbcUrl) {
        return withConnector(
                new Endpoints(connector.source(), connector.target().withUrl(jdbcUrl)));
    }

    public Job withConnector(Endpoints endpoints) {
        return new Job(
                name,
                endpoints,
                unlistedTables,
                unlistedColumns,
                dataInfo,
                relationships,
                keyFingerprint,
                replaceTarget,
                inPlace,
                tableOrder,
                afterSql,
                mount,
                restartability,
                sourceConfigs,
                targetConfigs,
                retainExecutionData);
    }

    /** The job as a run with these options sees it. */
    public Job with(RunOptions options) {
        Endpoints endpoints = options.target() == null
                ? connector
                : withTarget(options.target()).connector();
        return new Job(
                name,
                endpoints,
                unlistedTables,
                unlistedColumns,
                dataInfo,
                relationships,
                keyFingerprint,
                replaceTarget || options.replace(),
                inPlace || options.inPlace(),
                tableOrder,
                afterSql,
                mount,
                restartability,
                sourceConfigs,
                targetConfigs,
                retainExecutionData);
    }
}
