package io.maskwright.core.library;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.cluster.SparkAddOn;
import io.maskwright.core.job.EngineFields;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobEngine;
import io.maskwright.core.job.Passwords;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.secrets.Safe;
import io.maskwright.core.workspace.Document;
import io.maskwright.core.workspace.Workspace;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * This computer, and the engines that were registered. A job file spells out its engines, so that it runs anywhere: it
 * uses a registered one by holding the same values, and is rewritten when that one changes.
 */
public final class Engines {

    private final Shelf<Engine> shelf;
    private final SavedJobs jobs;
    private final TypedPasswords passwords;
    private final List<EngineKind> kinds;

    Engines(Workspace workspace, SavedJobs jobs, Safe safe, SparkAddOn spark) {
        this.shelf = new Shelf<>(new Document<>(workspace, "engines.json", Engine[].class), new Engine[0], "engine");
        this.jobs = jobs;
        this.passwords = new TypedPasswords(safe.secrets(), "engine-");
        this.kinds = List.of(new RemoteKind(safe.passwords()), new SparkKind(spark));
    }

    /** The kinds that can be registered. */
    public List<EngineKind> kinds() {
        return kinds;
    }

    public Ids ids() {
        return shelf.ids();
    }

    /** This computer first. */
    public List<Engine> list() {
        return Stream.concat(Stream.of(Engine.THIS_COMPUTER), shelf.list().stream())
                .toList();
    }

    /** The same, and then those that only the job spells out. These may have no name. */
    public List<Engine> listFor(Job job) {
        List<Engine> registered = list();
        List<JobEngine> known = inJob(registered);
        return Stream.concat(
                        registered.stream(),
                        job.engines().stream()
                                .distinct()
                                .filter(engine -> !known.contains(engine))
                                .map(EngineFields::values)
                                .map(values -> new Engine(
                                        values.getOrDefault("name", ""), requireNonNull(values.get("type")), values)))
                .toList();
    }

    /** The job with or without an engine. Only servers share a job, so any other choice replaces what was chosen. */
    public Job choosing(Job job, Engine engine, boolean chosen) {
        List<JobEngine> own = inJob(List.of(engine));
        boolean shares = engine.kind().equals(JobEngine.MASKING);
        Stream<JobEngine> others = job.engines().stream()
                .filter(other -> !own.contains(other))
                .filter(other -> !chosen || (shares && other instanceof JobEngine.Remote));
        return job.withEngines(
                Stream.concat(others, chosen ? own.stream() : Stream.empty()).toList());
    }

    public EngineKind kindOf(Engine engine) {
        return Stream.concat(Stream.of(new ThisComputer()), kinds.stream())
                .filter(kind -> kind.name().equals(engine.kind()))
                .findFirst()
                .orElseThrow(() -> new FieldProblem("type", "An engine's type is MASKING or SPARK."));
    }

    /** What a job holds in order to run on these engines. */
    public List<JobEngine> inJob(List<Engine> engines) {
        return engines.stream()
                .flatMap(engine -> kindOf(engine).inJob(engine).stream())
                .toList();
    }

    /**
     * Saves an engine, with a typed password in the secret store, and updates the jobs that use it.
     *
     * @param previousName null for a new one
     * @throws FieldProblem for the first field that is wrong
     */
    public Engine save(@Nullable String previousName, Engine typed) {
        String name = typed.name().strip();
        Names.check("engine", name, List.of(ThisComputer.NAME));
        shelf.checkName(previousName, name);
        EngineKind kind = kindOf(typed);
        JobEngine checked = kind.inJob(typed)
                .orElseThrow(() -> new FieldProblem("type", "This computer is always there, and is not registered."));
        Optional<Engine> before = shelf.find(previousName);
        Map<String, String> values = new TreeMap<>();
        kind.fields().forEach(field -> values.put(field.key(), field.valueIn(typed.values())));
        values.remove(Engine.PASSWORD);
        values.put(Engine.PASSWORD_FROM, storePassword(name, checked, before));
        Engine saved = new Engine(name, typed.kind(), values);
        // Jobs first: if one cannot be written, saving again still finds the rest by the old values.
        before.ifPresent(old ->
                replaceInJobs(inJob(List.of(old)).get(0), inJob(List.of(saved)).get(0)));
        shelf.put(previousName, saved);
        before.ifPresent(this::dropUnusedPassword);
        return saved;
    }

    public boolean runs(Engine engine, Job job) {
        return kindOf(engine)
                .inJob(engine)
                .map(job.engines()::contains)
                .orElse(job.engines().isEmpty());
    }

    public List<Usage> usages(Engine engine) {
        return jobs.usages(job -> runs(engine, job));
    }

    /** Refuses while a job uses it. */
    public void delete(Engine engine) {
        Usage.refuseDeleting("The engine \"" + engine.name() + "\"", usages(engine));
        shelf.remove(engine.name());
        dropUnusedPassword(engine);
    }

    /** The engines and jobs that take an engine's password from this secret. */
    List<Usage> usagesOfSecret(String name) {
        String reference = Passwords.SECRET + name;
        return Stream.concat(
                        shelf.list().stream()
                                .filter(engine ->
                                        reference.equals(engine.values().get(Engine.PASSWORD_FROM)))
                                .map(engine -> new Usage(Usage.Kind.ENGINE, engine.name())),
                        jobs
                                .usages(job -> job.engines().stream()
                                        .map(JobEngine::passwordFrom)
                                        .anyMatch(reference::equals))
                                .stream())
                .toList();
    }

    private void replaceInJobs(JobEngine old, JobEngine saved) {
        jobs.rewrite(job -> job.withEngines(
                job.engines().stream().map(own -> own.equals(old) ? saved : own).toList()));
    }

    /** Returns where the password is from now on; empty if there is none. */
    private String storePassword(String name, JobEngine typed, Optional<Engine> before) {
        String password = typed.password();
        if (password == null) {
            return requireNonNullElse(typed.passwordFrom(), "");
        }
        return passwords.store(
                name,
                password,
                before.flatMap(Engines::passwordFrom),
                shelf.list().stream().flatMap(engine -> passwordFrom(engine).stream()));
    }

    private void dropUnusedPassword(Engine engine) {
        passwords.dropIfUnused(passwordFrom(engine), this::usagesOfSecret);
    }

    private static Optional<String> passwordFrom(Engine engine) {
        return Optional.ofNullable(engine.values().get(Engine.PASSWORD_FROM));
    }
}
