package io.maskwright.app.api;

import static java.util.Objects.requireNonNull;

import io.maskwright.app.api.http.Call;
import io.maskwright.app.api.http.RouteGroup;
import io.maskwright.app.api.http.Routes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Properties;

/** Swagger UI and the OpenAPI document. The page loads nothing from elsewhere. */
final class DocsRoutes implements RouteGroup {
    private static final String POLICY =
            "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";

    private record Asset(String resource, String type) {}

    @Override
    public void addTo(Routes routes) {
        String swagger = "/META-INF/resources/webjars/swagger-ui/" + swaggerVersion() + "/";
        Map<String, Asset> assets = Map.of(
                "", new Asset("index.html", "text/html"),
                "/start.js", new Asset("start.js", "text/javascript"),
                "/openapi.json", new Asset("openapi.json", Call.JSON),
                "/swagger-ui.css", new Asset(swagger + "swagger-ui.css", "text/css"),
                "/swagger-ui-bundle.js", new Asset(swagger + "swagger-ui-bundle.js", "text/javascript"));
        assets.forEach((path, asset) -> routes.docs()
                .get(
                        path,
                        call -> call.context()
                                .header("Content-Security-Policy", POLICY)
                                .contentType(asset.type() + "; charset=utf-8")
                                .result(open(asset.resource()))));
    }

    private static String swaggerVersion() {
        try (InputStream build = open("/META-INF/maven/org.webjars/swagger-ui/pom.properties")) {
            Properties properties = new Properties();
            properties.load(build);
            return properties.getProperty("version");
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private static InputStream open(String resource) {
        return requireNonNull(DocsRoutes.class.getResourceAsStream(resource));
    }
}
