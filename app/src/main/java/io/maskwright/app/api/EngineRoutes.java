package io.maskwright.app.api;

import io.maskwright.app.api.http.Call;
import io.maskwright.app.api.http.RouteGroup;
import io.maskwright.app.api.http.Routes;
import io.maskwright.app.api.keys.Scope;
import io.maskwright.core.remote.EngineService;
import io.maskwright.core.remote.Protocol;
import java.io.IOException;

/** Makes this server a remote engine for other ones. */
final class EngineRoutes implements RouteGroup {
    private final EngineService engine;

    EngineRoutes(ServerSettings settings) {
        engine = new EngineService(settings.mounts());
    }

    @Override
    public void addTo(Routes routes) {
        routes.api(Scope.ENGINE)
                .get(
                        Protocol.OFFER_PATH,
                        call -> call.context().contentType(Call.JSON).result(engine.offer() + "\n"))
                .post(Protocol.TASK_PATH, this::mask);
    }

    private void mask(Call call) throws IOException {
        Protocol.Task task = EngineService.parse(call.body());
        engine.run(
                task, call.context().contentType("application/x-ndjson").res().getOutputStream());
    }
}
