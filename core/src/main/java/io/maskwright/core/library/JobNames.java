package io.maskwright.core.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Remembers the name in each job file until the file changes, so that naming a new job does not read all the others. */
final class JobNames {
    private final Function<Path, String> reader;
    private final Map<Path, Known> known = new HashMap<>();

    private record Known(FileTime modified, long size, String name) {}

    JobNames(Function<Path, String> reader) {
        this.reader = reader;
    }

    synchronized List<String> of(List<Path> files) {
        known.keySet().retainAll(Set.copyOf(files));
        return files.stream().map(this::of).toList();
    }

    private String of(Path file) {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            Known last = known.get(file);
            if (last == null || !last.modified().equals(now.lastModifiedTime()) || last.size() != now.size()) {
                last = new Known(now.lastModifiedTime(), now.size(), reader.apply(file));
                known.put(file, last);
            }
            return last.name();
        } catch (IOException missing) {
            return reader.apply(file);
        }
    }
}
