package io.maskwright.app.api.confinement;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.Connectors;
import io.maskwright.core.connector.LoginForm;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Fields;
import io.maskwright.core.job.JsonBody;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.problem.MaskwrightException;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Turns a database that a request names into one that is safe to store and to connect to. */
public final class Logins {
    private static final int LONGEST_URL = 4_000;

    private final Folders folders;

    public Logins(Folders folders) {
        this.folders = folders;
    }

    /** What a script sent, from what was stored: no password, no hint of where one is kept, and nothing that was added. */
    public static Endpoint asSent(Endpoint stored) {
        Map<String, String> properties = new TreeMap<>(stored.connectionProperties());
        properties
                .keySet()
                .removeIf(name -> name.equals(Endpoint.ISOLATED)
                        || Endpoint.of("").withProperties(Map.of(name, "")).holdsPassword());
        return new Endpoint(stored.safeUrl(), stored.user(), null, null, stored.environment(), properties);
    }

    public Endpoint read(Fields in) {
        if (requireNonNullElse(in.anyText("jdbc_url"), "").length() > LONGEST_URL) {
            in.problem("jdbc_url", "is longer than " + LONGEST_URL + " characters. Shorten it.");
            return Endpoint.of("");
        }
        return JsonBody.endpoint(in, folders.base());
    }

    /** The result holds any password in its own field. Throws a {@link FieldProblem} for what a request may not say. */
    public Endpoint admit(String field, Endpoint given) {
        UrlRule rule = UrlRule.of(field, given);
        Endpoint bare = withPasswordApart(field, given);
        rule.check(field, bare, folders);
        requireInFolders(field, bare);
        if (rule.login() != UrlRule.Login.ISOLATED) {
            return bare;
        }
        Map<String, String> properties = new TreeMap<>(bare.connectionProperties());
        properties.put(Endpoint.ISOLATED, "true");
        return bare.withProperties(properties);
    }

    /** Passes over a database that is not a file. */
    void requireInFolders(String field, Endpoint endpoint) {
        LoginForm form = Connectors.of(endpoint).loginForm();
        if (!form.logsIn()) {
            folders.requireWithEntries(field, parsed(field, () -> form.describe(endpoint)));
        }
    }

    private static Endpoint withPasswordApart(String field, Endpoint given) {
        LoginForm form = parsed(field, () -> Connectors.of(given)).loginForm();
        Endpoint bare = asSent(given);
        LoginForm.Filled filled = parsed(field, () -> form.toForm(given));
        if (given.holdsPassword() && form.logsIn() && filled.password() == null) {
            throw new FieldProblem(
                    field,
                    field
                            + ": holds a secret that Maskwright cannot keep. Give the password as \"password\", and no other secret.");
        }
        String password = filled.password();
        String user = filled.values().getOrDefault("user", "");
        // Oracle's URL has the user only beside the password, and loses both.
        boolean userLost =
                bare.user() == null && !user.isEmpty() && !bare.jdbcUrl().contains("user=");
        return new Endpoint(
                bare.jdbcUrl(),
                userLost ? user : bare.user(),
                password == null || password.isEmpty() ? null : password,
                null,
                bare.environment(),
                bare.connectionProperties());
    }

    private static <T> T parsed(String field, Supplier<T> parser) {
        try {
            return parser.get();
        } catch (MaskwrightException malformed) {
            throw new FieldProblem(field, field + ".jdbc_url: " + malformed.getMessage());
        } catch (IllegalArgumentException malformed) {
            throw new FieldProblem(
                    field, field + ".jdbc_url: holds a character or an escape that is not allowed. Remove it.");
        }
    }
}
