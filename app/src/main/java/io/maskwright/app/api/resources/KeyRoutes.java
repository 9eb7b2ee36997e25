package io.maskwright.app.api.resources;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.maskwright.app.api.http.ApiError;
import io.maskwright.app.api.http.Call;
import io.maskwright.app.api.http.Page;
import io.maskwright.app.api.http.RouteGroup;
import io.maskwright.app.api.http.Routes;
import io.maskwright.app.api.keys.ApiKey;
import io.maskwright.app.api.keys.ApiKeyJson;
import io.maskwright.app.api.keys.ApiKeys;
import io.maskwright.app.api.keys.Scope;
import io.maskwright.core.job.JsonBody;
import java.util.List;
import java.util.Map;

/** API keys. A key makes and revokes only keys that can do no more than it can itself. */
public record KeyRoutes(ApiKeys keys) implements RouteGroup {
    private record Sent(String name, List<Scope> scopes) {}

    @Override
    public void addTo(Routes routes) {
        for (String path : List.of("/api-keys", "/management/api-keys")) {
            routes.api(Scope.JOBS)
                    .get(path, this::list)
                    .post(path, this::create)
                    .get(path + "/{id}", call -> call.ok(ApiKeyJson.of(key(call))))
                    .delete(path + "/{id}", this::revoke);
        }
    }

    private void list(Call call) {
        Map<Long, ApiKey> all = keys.list().stream().collect(toMap(ApiKey::id, key -> key));
        call.ok(Page.of(call, List.copyOf(all.keySet()), id -> ApiKeyJson.of(requireNonNull(all.get(id)))));
    }

    private void create(Call call) {
        Sent sent = JsonBody.read(
                call.json(),
                in -> new Sent(
                        in.requiredText("name"),
                        in.texts("scopes").stream().map(Scope::named).toList()));
        requireHeld(call, sent.scopes());
        call.created(ApiKeyJson.of(keys.create(sent.name(), sent.scopes())));
    }

    private void revoke(Call call) {
        ApiKey key = key(call);
        requireHeld(call, key.scopes());
        keys.revoke(key);
        call.ok(ApiKeyJson.of(key));
    }

    private ApiKey key(Call call) {
        return keys.find(call.id()).orElseThrow(() -> ApiError.notFound("API key", call.id()));
    }

    private static void requireHeld(Call call, List<Scope> scopes) {
        if (!call.scopes().containsAll(scopes)) {
            throw ApiError.forbidden(
                    "A key makes and revokes only keys whose scopes it has itself. Use: maskwright api-key");
        }
    }
}
