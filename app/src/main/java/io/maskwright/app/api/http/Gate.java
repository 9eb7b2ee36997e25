package io.maskwright.app.api.http;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.maskwright.app.api.keys.ApiKey;
import io.maskwright.app.api.keys.ApiKeys;
import io.maskwright.app.api.keys.Scope;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lets a request through to its route if its key has the route's scope. */
public final class Gate {
    private static final Pattern CREDENTIALS = Pattern.compile("(?i)(?:apk|bearer) +(\\S+)");

    private final ApiKeys keys;

    public Gate(ApiKeys keys) {
        this.keys = keys;
    }

    public void pass(Route route, Context context) throws IOException {
        Scope needed = route.scope();
        context.header("X-Content-Type-Options", "nosniff").header("Cache-Control", "no-store");
        route.handler().handle(new Call(context, needed == null ? null : admit(context, needed)));
    }

    private ApiKey admit(Context context, Scope needed) {
        Matcher credentials = CREDENTIALS.matcher(
                requireNonNullElse(context.header("Authorization"), "").strip());
        ApiKey key = (credentials.matches() ? keys.authenticate(credentials.group(1)) : Optional.<ApiKey>empty())
                .orElseThrow(() -> new ApiError(
                        HttpStatus.UNAUTHORIZED,
                        "The API key is missing, wrong or revoked. Send the header \"Authorization: apk ID.SECRET\"."
                                + " Make a key with: maskwright api-key create NAME --scope " + needed.spelling()));
        if (!key.scopes().contains(needed)) {
            throw ApiError.forbidden("This API key lacks the scope " + needed.spelling()
                    + ". Make one that has it with: maskwright api-key create NAME --scope " + needed.spelling());
        }
        return key;
    }
}
