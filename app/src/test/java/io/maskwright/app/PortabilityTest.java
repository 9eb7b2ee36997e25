package io.maskwright.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Looks through the product's sources for what would work only on a POSIX system. */
class PortabilityTest {
    @Test
    void noFolderOrShellOfUnixIsNamed() throws IOException {
        assertThat(sourcesWith("[\"=]/(tmp|dev|proc|etc|usr|bin|var|home)[/\"]|\"(ba)?sh\""))
                // It does without Linux's table of mounts where there is none.
                .allMatch(file -> file.endsWith("Share.java"));
    }

    @Test
    void permissionsAreUsedOnlyAfterAskingWhetherThereAreAny() throws IOException {
        assertThat(sourcesWith("PosixFile"))
                .isNotEmpty()
                .isSubsetOf(sourcesWith("getFileAttributeView|supportedFileAttributeViews"));
    }

    @Test
    void sqliteUrlsAreMadeWhereWindowsSharesAreKnown() throws IOException {
        assertThat(sourcesWith("\\+ [\\w.()]+\\.toUri\\(\\)")).isEmpty();
    }

    private static List<Path> sourcesWith(String regex) throws IOException {
        Pattern pattern = Pattern.compile(regex);
        try (Stream<Path> core = Files.walk(Path.of("../core/src/main/java"));
                Stream<Path> ui = Files.walk(Path.of("../ui/src/main/java"));
                Stream<Path> app = Files.walk(Path.of("src/main/java"))) {
            return Stream.concat(core, Stream.concat(ui, app))
                    .filter(file -> Files.isRegularFile(file)
                            && pattern.matcher(read(file)).find())
                    .toList();
        }
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
