package io.maskwright.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.maskwright.app.terminal.Output;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import picocli.CommandLine;

/** Answers {@code --help} and {@code --version}. */
final class About {
    record HelpJson(String help) {}

    record VersionJson(String version) {}

    private About() {}

    static int help(CommandLine command, Output output) {
        String help = command.getUsageMessage(CommandLine.Help.Ansi.OFF).lines().collect(joining("\n"));
        output.result(() -> new HelpJson(help), () -> help);
        return ExitStatus.DONE;
    }

    static int version(Output output) {
        try (InputStream resource = requireNonNull(About.class.getResourceAsStream("version.txt"))) {
            String version = new String(resource.readAllBytes(), UTF_8).strip();
            output.result(() -> new VersionJson(version), () -> "Maskwright " + version);
            return ExitStatus.DONE;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
