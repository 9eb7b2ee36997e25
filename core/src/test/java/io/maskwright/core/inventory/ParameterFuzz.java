package io.maskwright.core.inventory;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Stream;

/** Any cell of parameters is understood or not, and any text survives as a parameter's value. */
public final class ParameterFuzz {
    private ParameterFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        Stream.concat(ParameterText.read(text).stream(), Stream.of(Map.of("first", text, "second", text)))
                .forEach(parameters -> assertThat(ParameterText.read(ParameterText.write(parameters)))
                        .contains(parameters));
    }
}
