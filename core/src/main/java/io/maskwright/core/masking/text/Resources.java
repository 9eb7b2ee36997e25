package io.maskwright.core.masking.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads this package's frozen tables. */
final class Resources {
    private Resources() {}

    static byte[] bytes(String name) {
        try (InputStream stream = Objects.requireNonNull(Resources.class.getResourceAsStream(name), name)) {
            return stream.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The lines that are not comments. */
    static List<String> lines(String name) {
        List<String> lines = new ArrayList<>(List.of(new String(bytes(name), ISO_8859_1).split("\n")));
        lines.removeIf(line -> line.startsWith("#"));
        return lines;
    }
}
