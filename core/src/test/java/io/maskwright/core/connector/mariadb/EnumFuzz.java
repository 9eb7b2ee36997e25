package io.maskwright.core.connector.mariadb;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;

/** The labels of a type are read as they were given, or not at all. The input is the labels, one to a line. */
public final class EnumFuzz {
    private EnumFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        EnumLabels.in(text);
        List<String> labels = text.lines().toList();
        String type = labels.stream()
                .map(label -> "'" + label.replace("\\", "\\\\").replace("'", "''") + "'")
                .collect(joining(",", "enum(", ")"));

        assertThat(EnumLabels.in(type)).isEqualTo(text.matches("(?s).*[\\\\?].*") ? List.of() : labels);
    }
}
