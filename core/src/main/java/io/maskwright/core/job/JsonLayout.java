package io.maskwright.core.job;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;

/** Prints JSON for people to review: what is short stays on one line, so a column's rule is one line of a diff. */
final class JsonLayout {
    private static final int SHORT = 110;
    private static final String INDENT = "  ";

    private JsonLayout() {}

    static String print(JsonNode node) {
        return print(node, "");
    }

    private static String print(JsonNode node, String indent) {
        if (!node.isContainerNode()) {
            return node.isTextual() ? quote(node.textValue()) : node.asText();
        }
        String inner = indent + INDENT;
        List<String> members = new ArrayList<>();
        if (node.isObject()) {
            node.properties()
                    .forEach(field -> members.add(quote(field.getKey()) + ": " + print(field.getValue(), inner)));
        } else {
            node.forEach(element -> members.add(print(element, inner)));
        }
        String line = String.join(", ", members);
        String body = line.length() <= SHORT && !line.contains("\n")
                ? line
                : "\n" + inner + String.join(",\n" + inner, members) + "\n" + indent;
        return node.isObject() ? "{" + body + "}" : "[" + body + "]";
    }

    private static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        JsonStringEncoder.getInstance().quoteAsString(text, quoted);
        return quoted.append('"').toString();
    }
}
