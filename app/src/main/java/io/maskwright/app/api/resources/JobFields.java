package io.maskwright.app.api.resources;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.maskwright.app.api.confinement.Confinement;
import io.maskwright.app.json.Json;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.JsonBody;
import io.maskwright.core.job.Passwords;
import io.maskwright.core.library.Engine;
import io.maskwright.core.library.Library;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.problem.NearMatch;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The fields of a job file that a data set or a job was sent with, labels included.
 *
 * @param json one object, kept as text so that its numbers keep every digit
 */
record JobFields(String json) {
    static final JobFields NONE = new JobFields("{}");

    /** A field that job files gain is refused until it is listed here, and {@link Confinement} has been taught about it. */
    private static final List<String> TAKEN = List.of(
            "name",
            "description",
            "data_info",
            "relationships",
            "unlisted_tables",
            "unlisted_columns",
            "key_fingerprint",
            "replace_target",
            "in_place",
            "verify",
            "table_order",
            "after_sql",
            "subset",
            "mount",
            "restartability",
            "discovery",
            "require_approval",
            "approval",
            "source_configs",
            "target_configs",
            "masking_job_config",
            "retain_execution_data",
            "app_name_prefix",
            "env_name_prefix",
            "format_version",
            "$schema");

    private static final Map<String, String> BY_ID =
            Map.of("connector", "connector_id", "engines", "masking_engine_ids");
    private static final String STORE = "/restartability/data_source";

    /** Takes what is left of a body once its ids are out. A store's password goes to the workspace's secrets, and the one stored before stays while the store is the same. */
    static JobFields admit(ObjectNode body, JobFields before, Library library, Confinement confinement) {
        body.fieldNames().forEachRemaining(JobFields::requireTaken);
        if (body.path("discovery").hasNonNull("policy")) {
            throw new FieldProblem(
                    "discovery.policy",
                    "discovery.policy: a request may not name a file. Give a discovery its policy_id.");
        }
        for (String limit : List.of("max_memory", "stream_row_limit")) {
            JsonNode value = body.path("masking_job_config").path(limit);
            if (!value.isMissingNode()
                    && !value.isNull()
                    && !(value.canConvertToInt() && value.canConvertToExactIntegral() && value.intValue() >= 0)) {
                throw new FieldProblem(
                        limit,
                        "masking_job_config." + limit + ": must be a whole number, without quotes; 0 sets no limit.");
            }
        }
        if (body.at(STORE) instanceof ObjectNode store) {
            Endpoint sent = JsonBody.read(store, confinement.logins()::read);
            if (before.shown().at(STORE) instanceof ObjectNode shown
                    && sent.equals(JsonBody.read(shown, confinement.logins()::read))) {
                store.removeAll().setAll((ObjectNode) before.tree().at(STORE));
                return new JobFields(body.toString());
            }
            Endpoint admitted = confinement.logins().admit("restartability.data_source", sent);
            store.removeAll().setAll(Json.tree(admitted));
            if (store.remove(Engine.PASSWORD) != null) {
                String secret = "store-" + UUID.randomUUID();
                library.safe().secrets().set(secret, requireNonNull(admitted.password()));
                store.put(Engine.PASSWORD_FROM, Passwords.SECRET + secret);
            }
        }
        return new JobFields(body.toString());
    }

    ObjectNode tree() {
        return JsonBody.tree(json.getBytes(UTF_8));
    }

    /** Without what {@link #admit} added. */
    ObjectNode shown() {
        ObjectNode tree = tree();
        if (tree.at(STORE) instanceof ObjectNode store) {
            store.remove(Engine.PASSWORD_FROM);
            if (store.get("connection_properties") instanceof ObjectNode properties) {
                properties.remove(Endpoint.ISOLATED);
            }
        }
        return tree;
    }

    /** Saves these fields in place of others. Whichever of the two are not kept lose their store's password. */
    <T> T replacing(JobFields before, Library library, Supplier<T> save) {
        T saved;
        try {
            saved = save.get();
        } catch (RuntimeException refused) {
            dropSecret(library, before);
            throw refused;
        }
        before.dropSecret(library, this);
        return saved;
    }

    /** Removes the store's password, unless a job or the fields that stay still use it. */
    void dropSecret(Library library, JobFields staying) {
        String from = storePasswordFrom();
        String secret = from.substring(from.indexOf(':') + 1);
        if (!from.isEmpty()
                && !from.equals(staying.storePasswordFrom())
                && library.usagesOfSecret(secret).isEmpty()) {
            library.safe().secrets().remove(secret);
        }
    }

    private String storePasswordFrom() {
        return tree().at(STORE).path(Engine.PASSWORD_FROM).asText();
    }

    private static void requireTaken(String field) {
        if (BY_ID.containsKey(field)) {
            throw new FieldProblem(field, field + ": a request refers to these by id. Use " + BY_ID.get(field) + ".");
        }
        if (!TAKEN.contains(field)) {
            List<String> known = Stream.concat(
                            TAKEN.stream(),
                            Stream.of("connector_id", "mount_filesystem_id", "data_set_id", "masking_engine_ids"))
                    .toList();
            throw new FieldProblem(
                    field,
                    field + ": unknown field here." + (known.contains(field) ? "" : NearMatch.hint(field, known)));
        }
    }
}
