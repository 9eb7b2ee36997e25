package io.maskwright.core.job;

import io.maskwright.core.problem.Refusal;
import io.maskwright.core.problem.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Fetches the password that an endpoint's {@code password_from} points to. */
public final class Passwords {
    private static final String ENV = "env:";
    private static final String FILE = "file:";
    private static final String SECRET = "secret:";
    private static final String FORMS = "Use env:NAME or file:PATH.";

    private Passwords() {}

    /**
     * Checks the form of a {@code password_from}, and makes its path absolute.
     *
     * @throws UsageException with what follows the setting's name in a sentence
     */
    public static String reference(String from, Path folder) {
        String place = from.substring(from.indexOf(':') + 1);
        String kind = from.substring(0, from.length() - place.length());
        if (place.isEmpty() || !List.of(ENV, FILE, SECRET).contains(kind)) {
            throw new UsageException("must say where the password is. " + FORMS);
        }
        return kind.equals(FILE) ? kind + DatabaseUrls.absolute(place, folder) : from;
    }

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
