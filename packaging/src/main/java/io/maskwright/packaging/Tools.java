package io.maskwright.packaging;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs other programs. An argument that is a list stands for its elements. */
final class Tools {
    private Tools() {}

    /** Runs a tool of the JDK that runs this build. Each is short-lived, so the optimizing compiler would only cost. */
    static String jdk(String tool, Object... arguments) {
        return run(
                Path.of(System.getProperty("java.home"), "bin", tool),
                "-J-XX:TieredStopAtLevel=1",
                "-J-XX:+UseSerialGC",
                List.of(arguments));
    }

    /** Returns all that the program printed. */
    static String run(Object... words) {
        List<String> command = flatten(List.of(words)).toList();
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), Charset.defaultCharset());
            if (process.onExit().join().exitValue() != 0) {
                throw new BuildFailure("This failed: " + String.join(" ", command) + "\n" + output);
            }
            return output;
        } catch (IOException missing) {
            throw new BuildFailure(command.get(0) + " cannot be started. Install it: docs/install.md lists what the"
                    + " build needs.");
        }
    }

    private static Stream<String> flatten(Object word) {
        return word instanceof List<?> list ? list.stream().flatMap(Tools::flatten) : Stream.of(word.toString());
    }
}
