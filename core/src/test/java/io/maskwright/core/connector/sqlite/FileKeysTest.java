package io.maskwright.core.connector.sqlite;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileKeysTest {
    @Test
    void seesThroughAHardLinkWhereTheSystemGivesNoKeys(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("crm.db"), "rows");
        Path link = Files.createLink(folder.resolve("link.db"), file);
        Path copy = Files.copy(file, folder.resolve("copy.db"));

        assertThat(FileKeys.firstName(file)).isEqualTo(FileKeys.firstName(link)).isNotEqualTo(FileKeys.firstName(copy));
    }
}
