package io.maskwright.core.job;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;

/** Prints JSON for people to review: what is short stays on one line, and each column is one line of a diff. */
public final class JsonLayout {
    private static final int SHORT = 110;
    private static final String INDENT = "  ";
    private static final String COLUMN = "field_name";

    private JsonLayout() {}

    static String print(JsonNode node) {
        return print(node, "", false);
    }

    /** The spelling in which a parameter holds an object. */
    public static String oneLine(JsonNode node) {
        return print(node, "", true);
    }

    private static String print(JsonNode node, String indent, boolean withinColumn) {
        if (!node.isContainerNode()) {
            return node.isTextual() ? quote(node.textValue()) : node.asText();
        }
        boolean column = withinColumn || node.has(COLUMN);
        String inner = indent + INDENT;
        List<String> members = new ArrayList<>();
        if (node.isObject()) {
            node.properties()
                    .forEach(field ->
                            members.add(quote(field.getKey()) + ": " + print(field.getValue(), inner, column)));
        } else {
            node.forEach(element -> members.add(print(element, inner, column)));
        }
        String line = String.join(", ", members);
        boolean fits =
                line.length() <= SHORT && !line.contains("\n") && !node.path(0).has(COLUMN);
        String body = column || fits ? line : "\n" + inner + String.join(",\n" + inner, members) + "\n" + indent;
        return node.isObject() ? "{" + body + "}" : "[" + body + "]";
    }

    private static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        JsonStringEncoder.getInstance().quoteAsString(text, quoted);
        return quoted.append('"').toString();
    }
}
