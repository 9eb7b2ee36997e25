package io.maskwright.app.api.resources;

import io.javalin.http.HttpStatus;
import io.maskwright.app.api.http.ApiError;
import io.maskwright.app.api.http.Page;
import io.maskwright.app.api.http.RouteGroup;
import io.maskwright.app.api.http.Routes;
import io.maskwright.app.api.keys.Scope;
import io.maskwright.app.json.AlgorithmJson;
import io.maskwright.app.json.DomainJson;
import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.problem.MaskwrightException;
import java.util.Map;

/** The algorithms and domains, as they describe themselves. */
public record CatalogueRoutes(Maskwright maskwright) implements RouteGroup {
    @Override
    public void addTo(Routes routes) {
        routes.api(Scope.JOBS)
                .get(
                        "/algorithms",
                        call -> call.ok(Page.whole(
                                Algorithms.all().stream().map(AlgorithmJson::of).toList())))
                .get(
                        "/algorithms/{name}",
                        call -> call.ok(algorithm(call.context().pathParam("name"))))
                .get(
                        "/domains",
                        call -> call.ok(Page.whole(maskwright.discovery().domains().all().stream()
                                .map(DomainJson::of)
                                .toList())));
    }

    private static AlgorithmJson algorithm(String name) {
        try {
            return AlgorithmJson.of(Algorithms.of(new Mask(name, Map.of(), null)));
        } catch (MaskwrightException unknown) {
            throw new ApiError(HttpStatus.NOT_FOUND, String.valueOf(unknown.getMessage()));
        }
    }
}
