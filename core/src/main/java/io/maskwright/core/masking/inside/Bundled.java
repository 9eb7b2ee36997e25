package io.maskwright.core.masking.inside;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** Reads a table that ships beside a class. */
public final class Bundled {
    private Bundled() {}

    /** The lines that are neither empty nor comments. */
    public static List<String> lines(Class<?> owner, String name) {
        try (InputStream stream = requireNonNull(owner.getResourceAsStream(name), name)) {
            return new String(stream.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                    .toList();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
