package io.maskwright.app.api.http;

import io.javalin.http.HandlerType;
import io.maskwright.app.api.keys.Scope;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects routes. None can be added without saying who may call it. */
public final class Routes {
    public static final String HYPERSCALE_BASE = "/api";
    public static final String BATCH_BASE = "/v1";
    public static final String DOCS = "/hyperscale-compliance";

    private final List<Route> all = new ArrayList<>();

    /** Routes under {@code /api}, for keys with this scope. */
    public Section api(Scope scope) {
        return new Section(HYPERSCALE_BASE, scope);
    }

    /** Routes under {@code /v1}, for keys with the scope {@code batch}. */
    public Section batch() {
        return new Section(BATCH_BASE, Scope.BATCH);
    }

    /** Routes under {@link #DOCS}, which need no key. */
    public Section docs() {
        return new Section(DOCS, null);
    }

    public List<Route> all() {
        return List.copyOf(all);
    }

    /** Adds routes under one base, for one scope. */
    public final class Section {
        private final String base;
        private final @Nullable Scope scope;

        private Section(String base, @Nullable Scope scope) {
            this.base = base;
            this.scope = scope;
        }

        public Section get(String path, Route.Handler handler) {
            return add(HandlerType.GET, path, handler);
        }

        public Section post(String path, Route.Handler handler) {
            return add(HandlerType.POST, path, handler);
        }

        public Section put(String path, Route.Handler handler) {
            return add(HandlerType.PUT, path, handler);
        }

        public Section delete(String path, Route.Handler handler) {
            return add(HandlerType.DELETE, path, handler);
        }

        private Section add(HandlerType method, String path, Route.Handler handler) {
            all.add(new Route(method, base, path, scope, handler));
            return this;
        }
    }
}
