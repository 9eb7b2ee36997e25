package io.maskwright.core.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Runs the database's own programs, and ours. */
public final class Programs {
    private Programs() {}

    /** A JVM with the tests' class path, which starts quickly. */
    public static ProcessBuilder java(Class<?> main, Path temporaryFolder, String... arguments) {
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Dfile.encoding=UTF-8",
                "-Djava.io.tmpdir=" + temporaryFolder,
                "-cp",
                System.getProperty("java.class.path"),
                main.getName());
        builder.command().addAll(List.of(arguments));
        return builder;
    }

    public static String run(String input, List<String> command) {
        try {
            Path errors = Files.createTempFile("maskwright-test", ".err");
            Process process = new ProcessBuilder(command)
                    .directory(new File("/"))
                    .redirectError(errors.toFile())
                    .start();
            CompletableFuture<?> writing = CompletableFuture.runAsync(() -> {
                try (OutputStream in = process.getOutputStream()) {
                    in.write(input.getBytes(UTF_8));
                } catch (IOException error) {
                    throw new UncheckedIOException(error);
                }
            });
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            int status = process.onExit().join().exitValue();
            String error = Files.readString(errors);
            Files.delete(errors);
            if (status != 0) {
                throw new IllegalStateException(command + " failed: " + error);
            }
            writing.join();
            return output;
        } catch (IOException error) {
            throw new IllegalStateException("Cannot run " + command + ". Run the tests with scripts/test.", error);
        }
    }
}
