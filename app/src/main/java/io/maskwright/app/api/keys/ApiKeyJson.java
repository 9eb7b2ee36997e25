package io.maskwright.app.api.keys;

import io.maskwright.app.json.Time;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An API key. Its token is shown once, when it is made. */
public record ApiKeyJson(
        long id,
        long apiKeyId,
        String name,
        List<Scope> scopes,
        Time createTime,
        @Nullable String token) {
    public static ApiKeyJson of(ApiKey key) {
        return of(key, null);
    }

    public static ApiKeyJson of(ApiKeys.Issued issued) {
        return of(issued.key(), issued.token());
    }

    private static ApiKeyJson of(ApiKey key, @Nullable String token) {
        return new ApiKeyJson(
                key.id(), key.id(), key.name(), key.scopes(), new Time(Instant.ofEpochMilli(key.created())), token);
    }
}
