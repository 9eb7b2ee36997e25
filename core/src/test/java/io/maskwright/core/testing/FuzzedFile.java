package io.maskwright.core.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.problem.MaskwrightException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Gives a fuzzer's input to a reader of files. */
public final class FuzzedFile {
    private FuzzedFile() {}

    /** The reader may refuse the file in words. Any other exception is a fault. */
    public static void read(byte[] content, String extension, Consumer<Path> reader) throws IOException {
        Path file = Files.write(Files.createTempFile("fuzzed", extension), content);
        try {
            reader.accept(file);
        } catch (MaskwrightException refused) {
            assertThat(refused.getMessage()).isNotBlank();
        } finally {
            Files.delete(file);
        }
    }
}
