package io.maskwright.app.api.resources;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.maskwright.app.api.confinement.Folders;
import io.maskwright.app.api.http.ApiError;
import io.maskwright.core.connector.FormField;
import io.maskwright.core.job.Fields;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobEngine;
import io.maskwright.core.job.JsonBody;
import io.maskwright.core.library.Engine;
import io.maskwright.core.library.Engines;
import io.maskwright.core.library.Ids;
import io.maskwright.core.library.Library;
import io.maskwright.core.problem.FieldProblem;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** {@code /engines}: the library's engines. */
final class EngineResource implements Resource {
    private static final String NOUN = "engine";
    private static final String CA_FILE = "ca_file";
    private static final String HOSTNAME_CHECK = "ssl_hostname_check";

    private final Library library;
    private final Folders folders;

    record EngineJson(
            long id,
            String name,
            String type,
            @Nullable String protocol,
            @Nullable String hostname,
            @Nullable String username,
            @Nullable Boolean ssl,
            @Nullable Boolean sslHostnameCheck,
            @Nullable String caFile,
            @Nullable String master,
            @Nullable String driverHost,
            @Nullable String executorMemory) {}

    EngineResource(Library library, Folders folders) {
        this.library = library;
        this.folders = folders;
    }

    @Override
    public List<Long> ids() {
        return entries().stream().map(Ids.Entry::id).toList();
    }

    @Override
    public Object get(long id) {
        Engine engine = engine(entry(id));
        JobEngine settings = inJob(engine);
        if (settings instanceof JobEngine.Remote remote) {
            return new EngineJson(
                    id,
                    engine.name(),
                    engine.kind(),
                    Fields.spelling(remote.protocol()),
                    remote.hostname(),
                    remote.username(),
                    remote.protocol() == JobEngine.Remote.Protocol.HTTPS,
                    remote.sslHostnameCheck(),
                    remote.caFile(),
                    null,
                    null,
                    null);
        }
        JobEngine.Spark spark = (JobEngine.Spark) settings;
        return new EngineJson(
                id,
                engine.name(),
                engine.kind(),
                null,
                null,
                null,
                null,
                null,
                null,
                spark.master(),
                spark.driverHost(),
                spark.executorMemory());
    }

    @Override
    public long create(ObjectNode body) {
        return library.engines().ids().add(save(null, read(body)).name()).id();
    }

    @Override
    public void update(long id, ObjectNode body) {
        Ids.Entry entry = entry(id);
        Resource.requireScripted(entry, NOUN);
        Engine before = engine(entry);
        requireNoJobOfAPerson(before);
        Engine typed = read(body);
        String kept = inJob(before).passwordFrom();
        if (kept != null && !typed.values().containsKey(Engine.PASSWORD)) {
            Map<String, String> values = new TreeMap<>(typed.values());
            values.put(Engine.PASSWORD_FROM, kept);
            if (!inJob(new Engine(before.name(), typed.kind(), values)).equals(inJob(before))) {
                throw new FieldProblem(
                        Engine.PASSWORD,
                        "password: the stored one is kept only while nothing but the name changes. Send it again.");
            }
            typed = new Engine(typed.name(), typed.kind(), values);
        }
        save(before.name(), typed);
    }

    @Override
    public void delete(long id) {
        Ids.Entry entry = entry(id);
        Resource.requireScripted(entry, NOUN);
        library.engines().delete(engine(entry));
    }

    /** What a job holds for these ids. */
    List<JobEngine> inJob(List<Long> ids) {
        return ids.stream()
                .distinct()
                .map(id -> inJob(engine(find(id).orElseThrow(() -> Resource.unknown("masking_engine_ids", NOUN, id)))))
                .toList();
    }

    /** The ids of those of a job's engines that are registered. */
    List<Long> idsIn(Job job) {
        List<Ids.Entry> entries = job.engines().isEmpty() ? List.of() : entries();
        return job.engines().stream()
                .flatMap(used ->
                        entries.stream().filter(entry -> inJob(engine(entry)).equals(used)))
                .map(Ids.Entry::id)
                .toList();
    }

    private Engine read(ObjectNode body) {
        return JsonBody.read(body, in -> {
            String type = requireNonNullElse(in.text("type"), JobEngine.MASKING).toUpperCase(Locale.ROOT);
            Map<String, String> values = new TreeMap<>();
            for (FormField field :
                    library.engines().kindOf(new Engine("", type, Map.of())).fields()) {
                String key = field.key();
                String value = key.equals(HOSTNAME_CHECK) ? String.valueOf(in.flag(key, true)) : in.anyText(key);
                if (value != null) {
                    values.put(key, field.type() == FormField.Type.CHOICE ? value.toLowerCase(Locale.ROOT) : value);
                }
            }
            values.computeIfPresent(CA_FILE, (key, path) -> folders.locate(key, path.strip()));
            in.ignore("ssl");
            return new Engine(in.requiredText("name"), type, values);
        });
    }

    private Engine save(@Nullable String previousName, Engine typed) {
        try {
            return library.engines().save(previousName, typed);
        } catch (FieldProblem problem) {
            throw new FieldProblem(problem.field(), problem.field() + ": " + problem.getMessage());
        }
    }

    /** Saving an engine re-points every job that uses it, and an engine sees the job's values in clear. */
    private void requireNoJobOfAPerson(Engine engine) {
        Set<String> scripted = library.jobs().ids().list().stream()
                .filter(Ids.Entry::scripted)
                .map(Ids.Entry::key)
                .collect(toSet());
        for (Path file : library.jobs().files()) {
            Job job = scripted.contains(file.toString())
                    ? null
                    : library.jobs().describe(file).job();
            if (job != null && library.engines().runs(engine, job)) {
                throw ApiError.conflict("The job \"" + job.name()
                        + "\" uses this engine, and was not made through the API. Change the engine in the window.");
            }
        }
    }

    private JobEngine inJob(Engine engine) {
        return library.engines().inJob(List.of(engine)).get(0);
    }

    private List<Ids.Entry> entries() {
        Engines engines = library.engines();
        return engines.ids()
                .number(engines.list().stream()
                        .filter(engine -> !engine.builtIn())
                        .map(Engine::name)
                        .toList());
    }

    private Optional<Ids.Entry> find(long id) {
        return entries().stream().filter(entry -> entry.id() == id).findFirst();
    }

    private Ids.Entry entry(long id) {
        return find(id).orElseThrow(() -> ApiError.notFound(NOUN, id));
    }

    private Engine engine(Ids.Entry entry) {
        return library.engines().list().stream()
                .filter(engine -> engine.name().equals(entry.key()))
                .findFirst()
                .orElseThrow(() -> ApiError.notFound(NOUN, entry.id()));
    }
}
