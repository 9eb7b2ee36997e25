package io.maskwright.core.inventory;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parameters in one cell, as {@code name=value name=value}. A value is quoted if it would not read back otherwise. */
final class ParameterText {
    private static final String BARE = "[^\\s;\"][^\\s;]*(?<!,)";
    private static final Pattern PLAIN = Pattern.compile(BARE);
    private static final Pattern PARAMETER =
            Pattern.compile("\\G[\\s,;]*(\\w+)\\s*[=:]\\s*(?:\"((?:[^\"]++|\"\")*+)\"|(" + BARE + "))[\\s,;]*");

    private ParameterText() {}

    static String write(Map<String, String> parameters) {
        return parameters.entrySet().stream()
                .map(parameter -> parameter.getKey() + "=" + quoted(parameter.getValue()))
                .collect(joining(" "));
    }

    /** Empty unless all of the text is understood. */
    static Optional<Map<String, String>> read(String text) {
        Map<String, String> parameters = new HashMap<>();
        Matcher next = PARAMETER.matcher(text);
        int end = 0;
        while (next.find()) {
            parameters.put(
                    next.group(1),
                    next.group(2) == null ? next.group(3) : next.group(2).replace("\"\"", "\""));
            end = next.end();
        }
        return end < text.length() ? Optional.empty() : Optional.of(parameters);
    }

    private static String quoted(String value) {
        return PLAIN.matcher(value).matches() ? value : '"' + value.replace("\"", "\"\"") + '"';
    }
}
