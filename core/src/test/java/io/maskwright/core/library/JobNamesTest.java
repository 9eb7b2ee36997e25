package io.maskwright.core.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JobNamesTest {
    @Test
    void aFileIsReadAgainOnlyWhenItHasChanged(@TempDir Path folder) throws IOException {
        AtomicInteger reads = new AtomicInteger();
        JobNames names = new JobNames(file -> "read " + reads.incrementAndGet());
        Path edited = Files.writeString(folder.resolve("a.json"), "one");
        List<Path> files = List.of(edited, Files.writeString(folder.resolve("b.json"), "one"));
        names.of(files);

        assertThat(names.of(files)).containsExactly("read 1", "read 2");
        Files.setLastModifiedTime(Files.writeString(edited, "two"), FileTime.fromMillis(0));
        assertThat(names.of(files)).containsExactly("read 3", "read 2");
        Files.setLastModifiedTime(Files.writeString(edited, "three"), FileTime.fromMillis(0));
        assertThat(names.of(files)).containsExactly("read 4", "read 2");
    }
}
