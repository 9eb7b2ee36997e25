package io.maskwright.app.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.maskwright.app.Answer;
import io.maskwright.app.cli.Cli;
import io.maskwright.app.terminal.Output;
import io.maskwright.app.terminal.SecretInput;
import io.maskwright.core.testing.Programs;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;

/**
 * A process that runs one command after another, as a JVM for each would take minutes. Its temporary folder and its
 * standard streams are real ones, so what a driver writes there is seen too.
 */
public final class CommandProcess implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();

    record Command(List<String> arguments, Map<String, String> environment, String input, String statusFile) {}

    private final Path folder;
    private final Process process;
    private int outRead;
    private int errRead;

    CommandProcess(Path folder) throws IOException {
        this.folder = folder;
        this.process = Programs.java(CommandProcess.class, Files.createDirectory(temporaryFolder()))
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile())
                .start();
    }

    public static void main(String[] none) throws IOException {
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            Command command = JSON.readValue(line, Command.class);
            new Thread(new FutureTask<>(() -> execute(command))).start();
        }
        System.exit(0);
    }

    private static Path execute(Command command) throws IOException {
        String[] arguments = command.arguments().toArray(String[]::new);
        Output output = new Output(System.out, System.err, Optional.empty(), Cli.asksForJson(arguments));
        int status = new Cli(command.environment(), SecretInput.piped(command.input()), output).execute(arguments);
        return Files.writeString(Path.of(command.statusFile()), String.valueOf(status));
    }

    Path temporaryFolder() {
        return folder.resolve("tmp");
    }

    /** Returns at once, with the file that gets the exit status. */
    Path start(Map<String, String> environment, String input, Object... arguments) throws IOException {
        Path status = Files.createTempFile(folder, "status", "");
        Command command =
                new Command(Stream.of(arguments).map(String::valueOf).toList(), environment, input, status.toString());
        process.getOutputStream().write((JSON.writeValueAsString(command) + "\n").getBytes(UTF_8));
        process.getOutputStream().flush();
        return status;
    }

    /** Starts the API, which ends with the process, and returns its address. */
    String serve(Map<String, String> environment) throws IOException {
        start(environment, "", "serve", "--port", 0, "--json");
        String document = await().atMost(Duration.ofMinutes(1))
                .until(() -> Files.readString(folder.resolve("out")).substring(outRead), text -> text.contains("}"));
        return JSON.readTree(document).get("url").asText();
    }

    boolean ended(Path status) throws IOException {
        assertThat(process.isAlive()).as("the process lives").isTrue();
        return Files.size(status) > 0;
    }

    /** With all that was printed since the last answer. */
    Answer answer(Path status) throws IOException {
        String out = Files.readString(folder.resolve("out")).substring(outRead);
        String err = Files.readString(folder.resolve("err")).substring(errRead);
        outRead += out.length();
        errRead += err.length();
        return new Answer(Integer.parseInt(Files.readString(status)), out, err);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
