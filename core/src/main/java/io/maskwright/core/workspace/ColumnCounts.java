package io.maskwright.core.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Map;

/** A count for each of some columns, as one stored value: a line each, of the count and the URL-encoded name. */
final class ColumnCounts {
    private ColumnCounts() {}

    static String write(Map<String, Long> counts) {
        return counts.entrySet().stream()
                .map(count -> count.getValue() + " " + URLEncoder.encode(count.getKey(), UTF_8))
                .collect(joining("\n"));
    }

    static Map<String, Long> read(String stored) {
        return stored.lines()
                .map(line -> line.split(" ", 2))
                .collect(toMap(parts -> URLDecoder.decode(parts[1], UTF_8), parts -> Long.valueOf(parts[0])));
    }
}
