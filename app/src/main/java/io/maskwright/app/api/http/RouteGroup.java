package io.maskwright.app.api.http;

/** Routes that belong together. {@code ApiServer} lists the groups, and the OpenAPI document describes each route. */
@FunctionalInterface
public interface RouteGroup {
    void addTo(Routes routes);
}
