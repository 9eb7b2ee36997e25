package io.maskwright.core.job;

import java.util.HashMap;
import java.util.Map;

/** Says which part of a {@link Job} goes to which field of a job file. {@link JobReader} is its mirror. */
final class JobWriter {
    private JobWriter() {}

    static String write(Job job) {
        return new JsonObject()
                .text("name", job.name())
                .object("connector", job.connector(), JobWriter::endpoints)
                .text("key_fingerprint", job.keyFingerprint())
                .choice("unlisted_tables", job.unlistedTables(), Job.UnlistedTables.SKIP)
                .choice("unlisted_columns", job.unlistedColumns(), Job.UnlistedColumns.PROFILE)
                .flag("replace_target", job.replaceTarget(), false)
                .flag("in_place", job.inPlace(), false)
                .choice("table_order", job.tableOrder(), Job.TableOrder.PARALLEL)
                .object("mount", job.mount(), mount -> new JsonObject().text("path", mount.path()))
                .choice("retain_execution_data", job.retainExecutionData(), Job.Retention.NO)
                .object("restartability", job.restartability(), JobWriter::restartability)
                .object("source_configs", job.sourceConfigs(), JobWriter::sourceConfigs)
                .object("target_configs", job.targetConfigs(), JobWriter::targetConfigs)
                .objects("data_info", job.dataInfo(), JobWriter::tableEntry)
                .objects("relationships", job.relationships(), JobWriter::relationship)
                .texts("after_sql", job.afterSql())
                .print();
    }

    private static JsonObject endpoints(Job.Endpoints endpoints) {
        return new JsonObject()
                .object("source", endpoints.source(), JobWriter::endpoint)
                .object("target", endpoints.target(), JobWriter::endpoint);
    }

    private static JsonObject endpoint(Endpoint endpoint) {
        Map<String, String> properties = new HashMap<>(endpoint.connectionProperties());
        properties.keySet().removeIf(Secrets::isSecretProperty);
        return new JsonObject()
                .text("jdbc_url", endpoint.safeUrl())
                .text("user", endpoint.user())
                .text("password_from", endpoint.passwordFrom())
                .text("environment", endpoint.environment())
                .settings("connection_properties", properties);
    }

    private static JsonObject tableEntry(TableEntry entry) {
        return new JsonObject()
                .object("source", entry.source(), JobWriter::source)
                .object("target", entry.target(), JobWriter::target)
                .choice("rows", entry.rows(), TableEntry.Rows.ALL)
                .objects("masking_inventory", entry.maskingInventory(), JobWriter::columnRule)
                .objects("kept", entry.kept(), JobWriter::kept);
    }

    private static JsonObject source(TableEntry.Source source) {
        return new JsonObject()
                .text("schema_name", source.schemaName())
                .text("table_name", source.tableName())
                .number("unload_split", source.unloadSplit())
                .text("filter_key", source.filterKey());
    }

    private static JsonObject target(TableEntry.Target target) {
        return new JsonObject()
                .text("schema_name", target.schemaName())
                .text("table_name", target.tableName())
                .number("stream_size", target.streamSize());
    }

    private static JsonObject columnRule(TableEntry.ColumnRule rule) {
        return new JsonObject()
                .text("field_name", rule.fieldName())
                .text("domain_name", rule.domainName())
                .text("algorithm_name", rule.algorithmName())
                .text("date_format", rule.dateFormat())
                .settings("parameters", rule.parameters());
    }

    private static JsonObject kept(TableEntry.Kept kept) {
        return new JsonObject().text("field_name", kept.fieldName()).text("reason", kept.reason());
    }

    private static JsonObject relationship(Relationship relationship) {
        return new JsonObject()
                .object("from", relationship.from(), JobWriter::end)
                .object("to", relationship.to(), JobWriter::end);
    }

    private static JsonObject end(Relationship.End end) {
        return new JsonObject()
                .text("schema_name", end.schemaName())
                .text("table_name", end.tableName())
                .texts("field_names", end.fieldNames());
    }

    private static JsonObject restartability(Restartability store) {
        return new JsonObject()
                .flag("enabled", store.enabled(), true)
                .object("data_source", store.dataSource(), JobWriter::endpoint)
                .text("schema_name", store.schemaName())
                .text("table_name", store.tableName(), Restartability.DEFAULT.tableName());
    }

    private static JsonObject sourceConfigs(Job.SourceConfigs configs) {
        return new JsonObject()
                .number("max_concurrent_source_connection", configs.maxConcurrentSourceConnection())
                .number("max_rows_per_second", configs.maxRowsPerSecond());
    }

    private static JsonObject targetConfigs(Job.TargetConfigs configs) {
        return new JsonObject().number("max_concurrent_target_connection", configs.maxConcurrentTargetConnection());
    }
}
