package io.maskwright.app.api;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.config.SizeUnit;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.util.JavalinException;
import io.maskwright.app.api.batch.BatchRoutes;
import io.maskwright.app.api.confinement.Confinement;
import io.maskwright.app.api.confinement.Folders;
import io.maskwright.app.api.executions.DiscoveryRoutes;
import io.maskwright.app.api.executions.ExecutionRoutes;
import io.maskwright.app.api.http.Call;
import io.maskwright.app.api.http.ErrorReplies;
import io.maskwright.app.api.http.Gate;
import io.maskwright.app.api.http.Route;
import io.maskwright.app.api.http.RouteGroup;
import io.maskwright.app.api.http.Routes;
import io.maskwright.app.api.keys.ApiKeys;
import io.maskwright.app.api.resources.CatalogueRoutes;
import io.maskwright.app.api.resources.KeyRoutes;
import io.maskwright.app.api.resources.Resources;
import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.problem.Failures;
import io.maskwright.core.problem.MaskwrightException;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** The REST API over one workspace. It listens from when it is made until it is closed. */
public final class ApiServer implements AutoCloseable {
    private final Routes routes = new Routes();
    private final Consumer<String> log;
    private final Listener listener;
    private final ExecutionRoutes executions;
    private final DiscoveryRoutes discoveries;
    private final Javalin javalin;

    /** The log is told of faults, from any thread. */
    public ApiServer(Maskwright maskwright, ServerSettings settings, Consumer<String> log) {
        this.log = log;
        listener = new Listener(settings);
        ApiKeys keys = new ApiKeys(maskwright.workspace());
        Confinement confinement = new Confinement(
                maskwright.library(),
                new Folders(
                        settings.mounts(),
                        settings.dataFolders(),
                        maskwright.workspace().folder()),
                settings.sparkMasters());
        Resources resources = new Resources(maskwright, confinement);
        executions =
                new ExecutionRoutes(maskwright, resources, confinement, settings.replace(), settings.capacity(), log);
        discoveries = new DiscoveryRoutes(maskwright, resources.drafts(), confinement, settings.capacity());
        List<RouteGroup> groups = List.of(
                resources,
                executions,
                discoveries,
                new BatchRoutes(maskwright, confinement),
                new DocsRoutes(),
                new CatalogueRoutes(maskwright),
                new KeyRoutes(keys),
                new VersionRoutes(),
                new EngineRoutes(settings));
        groups.forEach(group -> group.addTo(routes));
        javalin = Javalin.create(config -> configure(config, new Gate(keys)));
        try {
            javalin.start();
        } catch (JavalinException refused) {
            close();
            throw new MaskwrightException("Cannot listen at " + listener.url(settings.port())
                    + ". Check that the address is this computer's, or choose a free port with --port.");
        }
    }

    public int port() {
        return javalin.port();
    }

    public String url() {
        return listener.url(port());
    }

    public List<Route> routes() {
        return routes.all();
    }

    @Override
    public void close() {
        discoveries.close();
        executions.close();
        javalin.stop();
    }

    private void configure(JavalinConfig config, Gate gate) {
        config.startup.showJavalinBanner = false;
        config.startup.startupWatcherEnabled = false;
        config.http.prefer405over404 = true;
        config.http.compressionStrategy = CompressionStrategy.NONE;
        config.jetty.addConnector(listener::connector);
        // An upload never touches the disk in clear.
        config.jetty.multipartConfig.maxInMemoryFileSize(Call.MOST_BODY_BYTES + 1, SizeUnit.BYTES);
        config.jetty.multipartConfig.maxTotalRequestSize(Call.MOST_BODY_BYTES, SizeUnit.BYTES);
        config.routes.after(Call::announceClosing);
        config.routes.exception(HttpResponseException.class, ErrorReplies::send);
        for (Route route : routes.all()) {
            for (String path : route.paths()) {
                config.routes.addHttpHandler(route.method(), path, context -> serve(gate, route, context));
            }
        }
    }

    private void serve(Gate gate, Route route, Context context) {
        try {
            gate.pass(route, context);
        } catch (IOException | RuntimeException | Error failure) {
            if (ErrorReplies.statusOf(failure) == HttpStatus.INTERNAL_SERVER_ERROR.getCode()) {
                log.accept(route.method() + " " + route.base() + route.path() + ": " + Failures.describe(failure));
            }
            ErrorReplies.send(failure, context);
        }
    }
}
