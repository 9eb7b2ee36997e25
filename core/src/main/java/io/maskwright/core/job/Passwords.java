package io.maskwright.core.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.problem.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Fetches what a reference such as {@code password_from} points to. */
public final class Passwords {
    public static final String ENV = "env:";
    public static final String FILE = "file:";
    public static final String SECRET = "secret:";

    /** The longest secret, wherever it comes from. */
    public static final int MOST_BYTES = 64 << 10;

    private static final String FORMS = "Use env:NAME, file:PATH or secret:NAME.";

    private final Map<String, String> environment;
    private final Function<String, Optional<String>> secrets;

    public Passwords(Map<String, String> environment, Function<String, Optional<String>> secrets) {
        this.environment = environment;
        this.secrets = secrets;
    }

    public static boolean isReference(String text) {
        return Stream.of(ENV, FILE, SECRET).anyMatch(kind -> text.startsWith(kind) && !text.equals(kind));
    }

    /**
     * Checks the form of a {@code password_from}, and makes its path absolute.
     *
     * @throws UsageException with what follows the setting's name in a sentence
     */
    public static String reference(String from, Path folder) {
        if (!isReference(from)) {
            throw new UsageException("must say where the password is. " + FORMS);
        }
        return from.startsWith(FILE) ? FILE + DatabaseUrls.absolute(from.substring(FILE.length()), folder) : from;
    }

    /** The secret in what a file holds or a program prints: all but a byte order mark and one final line break. */
    public static String fromText(String text) {
        return text.replaceFirst("\\A\uFEFF", "").replaceFirst("\\r?\\n\\z", "");
    }

    /** Throws a {@link Refusal} if the password is not where the endpoint says. */
    public Endpoint resolve(Endpoint endpoint) {
        String from = endpoint.passwordFrom();
        try {
            return from == null ? endpoint : endpoint.withPassword(fetch(from));
        } catch (MaskwrightException failure) {
            throw new Refusal("Password", "No password for " + endpoint.safeUrl() + ". " + failure.getMessage());
        }
    }

    public String fetch(String reference) {
        if (!isReference(reference)) {
            // Not quoted: someone may have put the password itself here.
            throw new UsageException("The reference has an unknown form. " + FORMS);
        }
        String place = reference.substring(reference.indexOf(':') + 1);
        if (reference.startsWith(FILE)) {
            return read(place);
        }
        if (reference.startsWith(ENV)) {
            return Optional.ofNullable(environment.get(place))
                    .orElseThrow(() -> new UsageException(
                            "The environment variable " + place + " is not set. Set it before Maskwright starts."));
        }
        return secrets.apply(place)
                .orElseThrow(() -> new UsageException("The workspace has no secret named " + place
                        + ", and no vault command. Add it under Settings, or with: maskwright secret set " + place));
    }

    private static String read(String file) {
        try (InputStream content = Files.newInputStream(Path.of(file))) {
            byte[] bytes = content.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new UsageException("The file " + file + " is over 64 KB. Name one that holds the secret alone.");
            }
            return fromText(UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (IOException | InvalidPathException e) {
            throw new UsageException(
                    "The file " + file + " cannot be read. Save the secret there as UTF-8 text, readable by you.");
        }
    }
}
