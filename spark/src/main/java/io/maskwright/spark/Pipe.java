package io.maskwright.spark;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;

/**
 * The line to the Maskwright that started this process. A message is one line of Base64 fields, of which the first
 * says what it is; core's {@code SparkDriver} is the other end.
 */
final class Pipe {
    private static final BufferedReader IN = new BufferedReader(new InputStreamReader(System.in, US_ASCII));
    private static final PrintStream OUT = new PrintStream(new FileOutputStream(FileDescriptor.out), true, US_ASCII);

    private Pipe() {}

    static void send(String... fields) {
        OUT.println(Stream.of(fields)
                .map(field -> Base64.getEncoder().encodeToString(field.getBytes(UTF_8)))
                .collect(joining(" ")));
    }

    /** Empty once Maskwright has closed the line, or died. */
    static List<String> receive() throws IOException {
        String line = IN.readLine();
        return line == null
                ? List.of()
                : Stream.of(line.split(" ", -1))
                        .map(field -> new String(Base64.getDecoder().decode(field), UTF_8))
                        .toList();
    }
}
