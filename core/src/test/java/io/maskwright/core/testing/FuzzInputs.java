package io.maskwright.core.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays the inputs that the fuzzer starts from, which include each that has found a fault, for the targets below the package of its subclass. */
public abstract class FuzzInputs {
    private static final Path INPUTS = Path.of("src/test/resources/fuzz");

    public static List<Path> inputs() throws IOException {
        try (Stream<Path> files = Files.walk(INPUTS)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("inputs")
    public void theTargetsAssertionsHold(Path input) throws IOException, ReflectiveOperationException {
        Class.forName(getClass().getPackageName() + "." + input.getParent().getFileName())
                .getMethod("fuzzerTestOneInput", byte[].class)
                .invoke(null, (Object) Files.readAllBytes(input));
    }
}
