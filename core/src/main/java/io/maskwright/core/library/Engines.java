package io.maskwright.core.library;

import io.maskwright.core.connector.FormField;
import io.maskwright.core.workspace.Document;
import io.maskwright.core.workspace.Workspace;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** This computer, and the engines that were registered. */
public final class Engines {
    private final Shelf<Engine> shelf;
    private final SavedJobs jobs;

    /** Looked for when they are first asked for. */
    private static final class Found {
        static final List<EngineKind> KINDS =
                ServiceLoader.load(EngineKind.class, EngineKind.class.getClassLoader()).stream()
                        .map(ServiceLoader.Provider::get)
                        .toList();
    }

    Engines(Workspace workspace, SavedJobs jobs) {
        this.shelf = new Shelf<>(new Document<>(workspace, "engines.json", Engine[].class), new Engine[0], "engine");
        this.jobs = jobs;
    }

    /** The kinds that can be registered. Offer no registration while there is none. */
    public List<EngineKind> kinds() {
        return Found.KINDS;
    }

    /** This computer first. An engine whose kind this installation lacks is left out. */
    public List<Engine> list() {
        List<String> known = kinds().stream().map(EngineKind::name).toList();
        return Stream.concat(
                        Stream.of(Engine.THIS_COMPUTER),
                        shelf.list().stream().filter(engine -> known.contains(engine.kind())))
                .toList();
    }

    public EngineKind kindOf(Engine engine) {
        return Stream.concat(Stream.of(new ThisComputer()), kinds().stream())
                .filter(kind -> kind.name().equals(engine.kind()))
                .findFirst()
                .orElseThrow();
    }

    /** Replaces the engine with the previous name, or registers a new one if that is null. */
    public Engine save(@Nullable String previousName, Engine typed) {
        Names.check("engine", typed.name().strip(), List.of(ThisComputer.NAME));
        Map<String, String> values = new TreeMap<>();
        for (FormField field : kindOf(typed).fields()) {
            values.put(field.key(), field.valueIn(typed.values()));
        }
        Engine engine = new Engine(typed.name().strip(), typed.kind(), values);
        shelf.put(previousName, engine);
        return engine;
    }

    public List<Usage> usages(Engine engine) {
        EngineKind kind = kindOf(engine);
        return jobs.usages(job -> kind.runs(engine, job));
    }

    public void delete(Engine engine) {
        Usage.refuseDeleting("The engine \"" + engine.name() + "\"", usages(engine));
        shelf.remove(engine.name());
    }
}
