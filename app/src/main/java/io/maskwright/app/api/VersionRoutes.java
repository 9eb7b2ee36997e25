package io.maskwright.app.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.maskwright.app.api.http.RouteGroup;
import io.maskwright.app.api.http.Routes;
import io.maskwright.app.api.keys.Scope;

/** Says which version of Hyperscale's API this one follows. */
final class VersionRoutes implements RouteGroup {
    record Version(@JsonProperty("versionId") String versionId) {}

    @Override
    public void addTo(Routes routes) {
        routes.api(Scope.JOBS).get("/api-version", call -> call.ok(new Version("3.0.0")));
    }
}
