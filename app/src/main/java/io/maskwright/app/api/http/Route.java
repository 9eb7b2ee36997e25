package io.maskwright.app.api.http;

import io.javalin.http.HandlerType;
import io.maskwright.app.api.keys.Scope;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One method at one path.
 *
 * @param base {@link Routes#HYPERSCALE_BASE}, which also answers with a version after it, another base, or empty
 * @param scope what the caller's key must have; null where no key is needed
 */
public record Route(
        HandlerType method,
        String base,
        String path,
        @Nullable Scope scope,
        Handler handler) {
    /** Answers through the call, or throws: {@link ErrorReplies} words any failure. */
    @FunctionalInterface
    public interface Handler {
        void handle(Call call) throws IOException;
    }

    /** Every path at which it answers. */
    public List<String> paths() {
        return base.equals(Routes.HYPERSCALE_BASE)
                ? List.of(base + path, base + "/v{version}" + path)
                : List.of(base + path);
    }
}
