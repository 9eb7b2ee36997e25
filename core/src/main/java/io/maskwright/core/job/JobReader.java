package io.maskwright.core.job;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.problem.UsageException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says which field of a job file fills which part of a {@link Job}. {@link JobWriter} is its mirror. */
final class JobReader {
    private static final int FORMAT_VERSION = 1;
    private static final int MAX_SPLITS = 10_000;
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
                in.objects("data_info", JobReader::tableEntry),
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
                in.choice("retain_execution_data", Job.Retention.NO));
        in.count("format_version", FORMAT_VERSION);
        in.ignore("$schema", "masking_job_config", "app_name_prefix", "env_name_prefix");
        in.unavailable("subset", "engines", "require_approval", "approval", "verify");
        return job;
    }

    private Job.Endpoints endpoints(Fields in) {
        return new Job.Endpoints(in.object("source", this::endpoint), in.object("target", this::endpoint));
    }

    private Endpoint endpoint(Fields in) {
        Endpoint endpoint = new Endpoint(
                in.requiredText("jdbc_url", url -> DatabaseUrls.toJdbc(url, folder)),
                in.text("user"),
                in.anyText("password"),
                in.text("password_from", this::passwordFrom),
                in.text("environment"),
                in.settings("connection_properties"));
        if (endpoint.password() != null && endpoint.passwordFrom() != null) {
            in.problem("password", "is given as well as \"password_from\". Keep only one.");
        }
        return endpoint;
    }

    private String passwordFrom(String from) {
        String place = from.substring(from.indexOf(':') + 1);
        String kind = from.substring(0, from.length() - place.length());
        if (place.isEmpty()
                || !List.of(Passwords.ENV, Passwords.FILE, Passwords.SECRET).contains(kind)) {
            throw new UsageException("must say where the password is. " + Passwords.FORMS);
        }
        return kind.equals(Passwords.FILE) ? kind + absolute(place) : from;
    }

    private String absolute(String path) {
        return DatabaseUrls.absolute(path, folder).toString();
    }

    private static TableEntry tableEntry(Fields in) {
        in.ignore("salt");
        return new TableEntry(
                in.object("source", JobReader::source),
                in.object("target", JobReader::target),
                in.choice("rows", TableEntry.Rows.ALL),
                in.objects("masking_inventory", JobReader::columnRule),
                in.objects(
                        "kept", kept -> new TableEntry.Kept(kept.requiredText("field_name"), kept.anyText("reason"))));
    }

    private static TableEntry.Source source(Fields in) {
        return new TableEntry.Source(
                in.text("schema_name"),
                in.requiredText("table_name"),
                in.smallCount("unload_split", MAX_SPLITS),
                in.text("filter_key"));
    }

    private static TableEntry.Target target(Fields in) {
        in.ignore("column_array_rows");
        return new TableEntry.Target(
                in.text("schema_name"), in.text("table_name"), in.smallCount("stream_size", MAX_STREAM_SIZE));
    }

    private static TableEntry.ColumnRule columnRule(Fields in) {
        return new TableEntry.ColumnRule(
                in.requiredText("field_name"),
                in.anyText("domain_name"),
                in.requiredText("algorithm_name"),
                in.text("date_format"),
                in.settings("parameters"));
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
        if (!name.matches("[A-Za-z_][A-Za-z_$#@]{0,49}")) {
            throw new UsageException("must start with a letter or _, go on with letters, _, $, # or @ (no digits),"
                    + " and have at most 50 characters.");
        }
        return name;
    }

    private static Job.SourceConfigs sourceConfigs(Fields in) {
        return new Job.SourceConfigs(
                in.smallCount("max_concurrent_source_connection", MAX_CONNECTIONS),
                in.count("max_rows_per_second", Long.MAX_VALUE));
    }

    private static Job.TargetConfigs targetConfigs(Fields in) {
        in.ignore("parallelism_degree", "column_array_rows");
        return new Job.TargetConfigs(in.smallCount("max_concurrent_target_connection", MAX_CONNECTIONS));
    }
}
