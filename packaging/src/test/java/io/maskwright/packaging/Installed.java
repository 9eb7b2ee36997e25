package io.maskwright.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A copy of the Linux image, as a user without Java has it: in an awkward folder, and linked by its own setup. */
record Installed(Path folder, Path home) {
    /** All that the launcher and the product may expect of the system. */
    private static final List<String> PROGRAMS =
            List.of("bash", "readlink", "stat", "touch", "mkdir", "ln", "sed", "cat", "rm", "pg_dump");

    static Installed from(Path image, Path home) throws IOException {
        Installed installed = new Installed(home.resolve("my programs $1 (100%)"), home);
        // This gives every file a new time, as copying by hand does.
        FileTrees.copy(image, installed.folder);
        Files.createDirectory(home.resolve("path"));
        for (String program : PROGRAMS) {
            Path real = Path.of(Tools.run("bash", "-c", "type -P " + program).strip());
            Files.createSymbolicLink(home.resolve("path").resolve(program), real.toRealPath());
        }
        installed.setup();
        return installed;
    }

    Path command() {
        return home.resolve(".local/bin/maskwright");
    }

    String setup(String... arguments) throws IOException {
        return succeed(process(folder.resolve("bin/setup"), arguments));
    }

    String run(String... arguments) throws IOException {
        return succeed(maskwright(arguments));
    }

    ProcessBuilder maskwright(String... arguments) {
        return process(command(), arguments);
    }

    static String succeed(ProcessBuilder builder) throws IOException {
        Process process = builder.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
        return output;
    }

    private ProcessBuilder process(Path program, String... arguments) {
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(Stream.of(program.toString()), Stream.of(arguments))
                .toList());
        builder.environment().clear();
        builder.environment()
                .putAll(Map.of(
                        "HOME",
                        home.toString(),
                        "PATH",
                        home.resolve("path").toString(),
                        "JAVA_HOME",
                        "/no/such/java",
                        // Makes it an error if the class archive no longer fits the moved jars.
                        "MASKWRIGHT_JAVA_OPTIONS",
                        "-Xshare:on"));
        return builder.directory(home.toFile());
    }
}
