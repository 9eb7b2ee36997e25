package io.maskwright.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.maskwright.app.cli.Cli;
import io.maskwright.app.terminal.Output;
import io.maskwright.app.terminal.SecretInput;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What one command printed, and its exit status. */
public record Answer(int status, String out, String err) {
    private static final ObjectMapper STRICT =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    /** Runs a command in this process. */
    public static Answer of(Path workspace, Object... arguments) {
        return given("", workspace, arguments);
    }

    /** The same, with text on its standard input. */
    public static Answer given(String input, Path workspace, Object... arguments) {
        String[] texts = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Output output = new Output(
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8),
                Optional.empty(),
                Cli.asksForJson(texts));
        int status = new Cli(Map.of("MASKWRIGHT_HOME", workspace.toString()), SecretInput.piped(input), output)
                .execute(texts);
        return new Answer(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Asserts the exit status, and that there is no stack trace. */
    public Answer exits(int expected) {
        assertThat(status).as(printed()).isEqualTo(expected);
        assertThat(printed()).doesNotContain("\tat ", "\\tat ", "Exception");
        return this;
    }

    public String printed() {
        return out + err;
    }

    /** Fails unless standard output is exactly one document. */
    public JsonNode json() {
        try {
            return STRICT.readValue(out, JsonNode.class);
        } catch (IOException error) {
            throw new AssertionError(printed(), error);
        }
    }

    /** The text at a JSON pointer. */
    public String at(String pointer) {
        return json().at(pointer).asText();
    }
}
