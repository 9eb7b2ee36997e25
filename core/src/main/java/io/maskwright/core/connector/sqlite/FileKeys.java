package io.maskwright.core.connector.sqlite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.LinkedHashSet;
import java.util.Set;

/** Gives every name of one file, hard links included, the same key within this process. */
final class FileKeys {
    private static final Set<Path> SEEN = new LinkedHashSet<>();

    private FileKeys() {}

    static String of(Path file) throws IOException {
        Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
        return (key == null ? firstName(file) : key).toString();
    }

    /** Windows gives out no keys, and only compares two files. */
    static synchronized Path firstName(Path file) throws IOException {
        SEEN.removeIf(earlier -> !Files.exists(earlier));
        for (Path earlier : SEEN) {
            if (Files.isSameFile(earlier, file)) {
                return earlier;
            }
        }
        Path real = file.toRealPath();
        SEEN.add(real);
        return real;
    }
}
