package io.maskwright.core.job;

import io.maskwright.core.problem.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;

/** Fetches the password that an endpoint's {@code password_from} points to. */
public final class Passwords {
    static final String ENV = "env:";
    static final String FILE = "file:";
    static final String SECRET = "secret:";
    static final String FORMS = "Use env:NAME or file:PATH.";

    private Passwords() {}

    /** Throws a {@link Refusal} if the password is not where the endpoint says. */
    public static Endpoint resolve(Endpoint endpoint, Map<String, String> environment) {
        String from = endpoint.passwordFrom();
        if (from == null) {
            return endpoint;
        }
        if (from.startsWith(ENV)) {
            String name = from.substring(ENV.length());
            String password = environment.get(name);
            if (password == null) {
                throw refusal(endpoint, "the environment variable " + name + " is not set. Set it to the password.");
            }
            return endpoint.withPassword(password);
        }
        if (from.startsWith(FILE)) {
            return endpoint.withPassword(read(endpoint, from.substring(FILE.length())));
        }
        // Not quoted: someone may have put the password itself here.
        throw refusal(
                endpoint,
                (from.startsWith(SECRET) ? "secret: is not available yet. " : "password_from has an unknown form. ")
                        + FORMS);
    }

    private static String read(Endpoint endpoint, String file) {
        try {
            return Files.readString(Path.of(file)).replaceFirst("\\A\uFEFF", "").replaceFirst("\\r?\\n\\z", "");
        } catch (IOException | InvalidPathException e) {
            throw refusal(
                    endpoint,
                    "the file " + file + " cannot be read. Save the password there as UTF-8 text, readable by you.");
        }
    }

    private static Refusal refusal(Endpoint endpoint, String reason) {
        return new Refusal("Password", "No password for " + endpoint.safeUrl() + ": " + reason);
    }
}
