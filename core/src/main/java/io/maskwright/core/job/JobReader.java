package io.maskwright.core.job;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.MaskOptions;
import io.maskwright.core.masking.OnNonConformant;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.problem.UsageException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import org.jspecify.annotations.Nullable;

/** Says which field of a job file fills which part of a {@link Job}. {@link JobWriter} is its mirror. */
final class JobReader {
    private static final int FORMAT_VERSION = 1;

    private static final int MAX_CONNECTIONS = 10_000;
    private static final int MAX_STREAM_SIZE = 1 << 30;

    private final Path folder;
    private final String defaultName;

    JobReader(Path folder, String defaultName) {
        this.folder = folder;
        this.defaultName = defaultName;
    }

    Job read(byte[] json) {
        Problems problems = new Problems();
        JsonNode root = JsonTree.parse(json, problems);
        // Alone, since a newer format's fields would all be reported as unknown.
        if (root.path("format_version").doubleValue() >= FORMAT_VERSION + 1) {
            throw new Refusal(
                    Problems.CHECK,
                    "format_version: the job file is in a newer format than this Maskwright reads (" + FORMAT_VERSION
                            + "). Upgrade Maskwright.");
        }
        Job job = Fields.read(root, "", problems, this::job);
        problems.refuseIfAny();
        return job;
    }

    private Job job(Fields in) {
        Job job = new Job(
                requireNonNullElse(in.text("name"), defaultName),
                in.object("connector", this::endpoints),
                in.choice("unlisted_tables", Job.UnlistedTables.SKIP),
                in.choice("unlisted_columns", Job.UnlistedColumns.PROFILE),
                in.objects("data_info", this::tableEntry),
                in.objects("relationships", JobReader::relationship),
                in.text("key_fingerprint"),
                in.flag("replace_target", false),
                in.flag("in_place", false),
                in.choice("table_order", Job.TableOrder.PARALLEL),
                in.texts("after_sql"),
                in.optionalObject("mount", mount -> new Job.Mount(mount.requiredText("path", this::absolute))),
                in.object("restartability", this::restartability),
                in.object("source_configs", JobReader::sourceConfigs),
                in.object("target_configs", JobReader::targetConfigs),
                in.choice("retain_execution_data", Job.Retention.NO),
                in.object("discovery", this::discovery),
                in.flag("require_approval", false),
                in.optionalObject("approval", JobReader::approval),
                in.flag("verify", false),
                in.objects("engines", engine -> EngineFields.read(engine, folder)),
                in.objects("subset", SubsetStart::read),
                MaskingLimits.read(in));
        in.count("format_version", FORMAT_VERSION);
        in.ignore("$schema", "app_name_prefix", "env_name_prefix");

        return job;
    }

    private Job.Endpoints endpoints(Fields in) {
        return new Job.Endpoints(in.object("source", this::endpoint), in.optionalObject("target", this::endpoint));
    }

    private DiscoverySettings discovery(Fields in) {
        return new DiscoverySettings(
                in.texts("schemas"),
                in.texts("include"),
                in.texts("exclude"),
                in.texts("domains"),
                in.flag("sample", true),
                in.text("policy", this::absolute));
    }

    private static Approval approval(Fields in) {
        String by = in.requiredText("by");
        String at = in.requiredText("at", JobReader::time);
        return new Approval(by, at.isEmpty() ? Instant.EPOCH : Instant.parse(at), in.requiredText("fingerprint"));
    }

    private static String time(String text) {
        try {
            return Instant.parse(text).toString();
        } catch (DateTimeParseException e) {
            throw new UsageException(
                    "must be a time such as 2030-01-31T12:00:00Z. Remove the approval, and approve again.");
        }
    }

    Endpoint endpoint(Fields in) {
        Endpoint endpoint = new Endpoint(
                in.requiredText("jdbc_url", url -> DatabaseUrls.toJdbc(url, folder)),
                in.text("user"),
                in.anyText("password"),
                in.text("password_from", from -> Passwords.reference(from, folder)),
                in.text("environment"),
                in.settings("connection_properties"));
        if (endpoint.password() != null && endpoint.passwordFrom() != null) {
            in.problem("password", "is given as well as \"password_from\". Keep only one.");
        }
        return endpoint;
    }

    private String absolute(String path) {
        return DatabaseUrls.absolute(path, folder).toString();
    }

    private TableEntry tableEntry(Fields in) {
        in.ignore("salt");
        return new TableEntry(
                in.object("source", JobReader::source),
                in.object("target", JobReader::target),
                in.choice("rows", TableEntry.Rows.ALL),
                in.objects("masking_inventory", this::columnRule),
                in.objects("kept", JobReader::kept));
    }

    private static TableEntry.Source source(Fields in) {
        return new TableEntry.Source(
                in.text("schema_name"),
                in.requiredText("table_name"),
                in.smallCount("unload_split", TableEntry.Source.MOST_SPLITS),
                in.text("filter_key"));
    }

    private static TableEntry.Target target(Fields in) {
        in.ignore("column_array_rows");
        return new TableEntry.Target(
                in.text("schema_name"), in.text("table_name"), in.smallCount("stream_size", MAX_STREAM_SIZE));
    }

    private TableEntry.ColumnRule columnRule(Fields in) {
        String field = in.requiredText("field_name");
        String algorithm = in.requiredText("algorithm_name");
        TableEntry.ColumnRule rule = new TableEntry.ColumnRule(
                field,
                in.anyText("domain_name"),
                algorithm,
                in.text("date_format"),
                Algorithms.withPaths(algorithm, in.settings("parameters"), this::absolute),
                options(in),
                review(in, Decision.CONFIRMED));
        if (rule.review().decision().copiesInClear()) {
            in.problem(
                    "decision",
                    "does not fit a masked column. To copy it as it is, move it to \"kept\", with a \"reason\" in place of its algorithm.");
        }
        return rule;
    }

    /** Clients of Hyperscale's API send an empty role and a group of 0 for a column that has neither. */
    private static MaskOptions options(Fields in) {
        OnNonConformant choice = in.choice("on_non_conformant", OnNonConformant.FAIL);
        String role = in.anyText("algorithm_field_name");
        int group = in.whole("algorithm_group_no", 0, MaskOptions.MOST_GROUPS);
        return new MaskOptions(choice, role == null || role.isBlank() ? null : role, group == 0 ? null : group);
    }

    private static TableEntry.Kept kept(Fields in) {
        TableEntry.Kept kept = new TableEntry.Kept(
                in.requiredText("field_name"),
                in.anyText("domain_name"),
                in.anyText("reason"),
                review(in, Decision.KEPT));
        if (kept.review().decision().masks()) {
            in.problem(
                    "decision",
                    "does not fit a column without an algorithm. Write \"kept\", or move it to \"masking_inventory\" with an \"algorithm_name\".");
        }
        return kept;
    }

    private static Review review(Fields in, Decision unstated) {
        return new Review(
                in.choice("decision", unstated),
                in.choice("changed", Review.Change.NONE),
                new Review.Definition(in.anyText("type"), in.choice("key", Review.Key.NONE), in.text("key_group")),
                new Review.Assessment(in.share("confidence"), in.flag("doubtful", false), in.texts("evidence")));
    }

    private static Relationship relationship(Fields in) {
        Relationship relationship =
                new Relationship(in.object("from", JobReader::end), in.object("to", JobReader::end));
        int from = relationship.from().fieldNames().size();
        int to = relationship.to().fieldNames().size();
        if (from != to && from > 0 && to > 0) {
            in.problem("to.field_names", "must list as many columns as \"from\", in the same order.");
        }
        return relationship;
    }

    private static Relationship.End end(Fields in) {
        Relationship.End end =
                new Relationship.End(in.text("schema_name"), in.requiredText("table_name"), in.texts("field_names"));
        if (end.fieldNames().isEmpty()) {
            in.problem("field_names", "must list at least one column.");
        }
        return end;
    }

    private Restartability restartability(Fields in) {
        return new Restartability(
                in.flag("enabled", true),
                storeEndpoint(in),
                in.text(in.either("schema_name", "schema")),
                requireNonNullElse(
                        in.text(in.either("table_name", "table"), JobReader::storeTable),
                        Restartability.DEFAULT.tableName()));
    }

    /** The label moves to the endpoint, where "production" protects it. That protection is never dropped unseen. */
    private @Nullable Endpoint storeEndpoint(Fields in) {
        Endpoint store = in.optionalObject("data_source", this::endpoint);
        String label = in.text("environment");
        if (label == null) {
            return store;
        }
        if (store == null) {
            if (Endpoint.of("").withEnvironment(label).production()) {
                in.problem("environment", "marks the store as production, which is never written to. Remove it.");
            }
            return null;
        }
        if (store.environment() != null && !label.equalsIgnoreCase(store.environment())) {
            in.problem("environment", "differs from the environment of \"data_source\". Keep only one.");
        }
        return store.withEnvironment(label);
    }

    private static String storeTable(String name) {
        if (!Restartability.isTableName(name)) {
            throw new UsageException("must start with a letter or _, go on with letters, _, $, # or @ (no digits),"
                    + " and have at most 50 characters.");
        }
        return name;
    }

    private static Job.SourceConfigs sourceConfigs(Fields in) {
        return new Job.SourceConfigs(
                in.smallCount("max_concurrent_source_connection", MAX_CONNECTIONS),
                in.count("max_rows_per_second", Long.MAX_VALUE),
                in.flag("source_is_idle", false));
    }

    private static Job.TargetConfigs targetConfigs(Fields in) {
        in.ignore("column_array_rows");
        return new Job.TargetConfigs(
                in.smallCount("max_concurrent_target_connection", MAX_CONNECTIONS),
                in.object("bulk_copy", JobReader::bulkCopy),
                in.whole("parallelism_degree", -1, Short.MAX_VALUE));
    }

    private static Job.BulkCopy bulkCopy(Fields in) {
        return new Job.BulkCopy(
                in.smallCount("batch_size", Integer.MAX_VALUE),
                in.flag("table_lock", false),
                in.flag("keep_identity", true),
                in.smallCount("timeout", Integer.MAX_VALUE));
    }
}
