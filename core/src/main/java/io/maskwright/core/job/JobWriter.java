package io.maskwright.core.job;

import com.fasterxml.jackson.databind.JsonNode;
import io.maskwright.core.masking.OnNonConformant;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Says which part of a {@link Job} goes to which field of a job file. {@link JobReader} is its mirror. */
final class JobWriter {
    private JobWriter() {}

    static JsonNode tree(Job job) {
        return write(job, null).tree();
    }

    static JsonObject write(Job job, @Nullable String description) {
        return new JsonObject()
                .text("description", description)
                .text("name", job.name())
                .object("connector", job.connector(), JobWriter::endpoints)
                .text("key_fingerprint", job.keyFingerprint())
                .choice("unlisted_tables", job.unlistedTables(), Job.UnlistedTables.SKIP)
                .choice("unlisted_columns", job.unlistedColumns(), Job.UnlistedColumns.PROFILE)
                .flag("require_approval", job.requireApproval(), false)
                .object("approval", job.approval(), JobWriter::approval)
                .object("discovery", job.discovery(), JobWriter::discovery)
                .flag("replace_target", job.replaceTarget(), false)
                .flag("in_place", job.inPlace(), false)
                .flag("verify", job.verify(), false)
                .objects("engines", job.engines(), EngineFields::write)
                .objects("subset", job.subset(), SubsetStart::write)
                .choice("table_order", job.tableOrder(), Job.TableOrder.PARALLEL)
                .object("mount", job.mount(), mount -> new JsonObject().text("path", mount.path()))
                .choice("retain_execution_data", job.retainExecutionData(), Job.Retention.NO)
                .object("restartability", job.restartability(), JobWriter::restartability)
                .object("source_configs", job.sourceConfigs(), JobWriter::sourceConfigs)
                .object("target_configs", job.targetConfigs(), JobWriter::targetConfigs)
                .object(MaskingLimits.FIELD, job.maskingLimits(), MaskingLimits::write)
                .objects("data_info", job.dataInfo(), JobWriter::tableEntry)
                .objects("relationships", job.relationships(), JobWriter::relationship)
                .texts("after_sql", job.afterSql());
    }

    private static JsonObject approval(Approval approval) {
        return new JsonObject()
                .text("by", approval.by())
                .text("at", approval.at().toString())
                .text("fingerprint", approval.fingerprint());
    }

    private static JsonObject discovery(DiscoverySettings settings) {
        return new JsonObject()
                .texts("schemas", settings.schemas())
                .texts("include", settings.include())
                .texts("exclude", settings.exclude())
                .texts("domains", settings.domains())
                .flag("sample", settings.sample(), true)
                .text("policy", settings.policy());
    }

    private static JsonObject endpoints(Job.Endpoints endpoints) {
        return new JsonObject()
                .object("source", endpoints.source(), JobWriter::endpoint)
                .object("target", endpoints.givenTarget(), JobWriter::endpoint);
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
        return withFindings(withMask(line(rule, Decision.CONFIRMED), rule), rule);
    }

    static JsonObject withMask(JsonObject object, TableEntry.ColumnRule rule) {
        return object.text("algorithm_name", rule.algorithmName())
                .text("date_format", rule.dateFormat())
                .settings("parameters", rule.parameters())
                .choice("on_non_conformant", rule.options().onNonConformant(), OnNonConformant.FAIL)
                .text("algorithm_field_name", rule.options().role())
                .number("algorithm_group_no", rule.options().group());
    }

    private static JsonObject kept(TableEntry.Kept kept) {
        return withFindings(line(kept, Decision.KEPT).text("reason", kept.reason()), kept);
    }

    /** What a person edits comes first on a column's line. A discovered column always states its decision. */
    private static JsonObject line(TableEntry.Line line, Decision unstated) {
        Review review = line.review();
        return new JsonObject()
                .text("field_name", line.fieldName())
                .text("decision", review.equals(Review.of(unstated)) ? null : Fields.spelling(review.decision()));
    }

    private static JsonObject withFindings(JsonObject object, TableEntry.Line line) {
        Review review = line.review();
        return object.text("domain_name", line.domainName())
                .choice("changed", review.changed(), Review.Change.NONE)
                .text("type", review.definition().type())
                .choice("key", review.definition().key(), Review.Key.NONE)
                .text("key_group", review.definition().keyGroup())
                .share("confidence", review.assessment().confidence())
                .flag("doubtful", review.assessment().doubtful(), false)
                .texts("evidence", review.assessment().evidence());
    }

    static JsonObject relationship(Relationship relationship) {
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
                .number("max_rows_per_second", configs.maxRowsPerSecond())
                .flag("source_is_idle", configs.sourceIsIdle(), false);
    }

    private static JsonObject targetConfigs(Job.TargetConfigs configs) {
        return new JsonObject()
                .number("max_concurrent_target_connection", configs.maxConcurrentTargetConnection())
                .number("parallelism_degree", configs.parallelismDegree() == 0 ? null : configs.parallelismDegree())
                .object("bulk_copy", configs.bulkCopy(), JobWriter::bulkCopy);
    }

    private static JsonObject bulkCopy(Job.BulkCopy settings) {
        return new JsonObject()
                .number("batch_size", settings.batchSize())
                .flag("table_lock", settings.tableLock(), false)
                .flag("keep_identity", settings.keepIdentity(), true)
                .number("timeout", settings.timeout());
    }
}
