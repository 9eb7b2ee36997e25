package io.maskwright.app.terminal;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;

/** Makes text from a database safe to print: it can neither steer the terminal nor break a table's layout. */
public final class Printable {
    private Printable() {}

    /** The text on one line, with its control characters as escapes. */
    public static String line(String text) {
        StringBuilder shown = new StringBuilder(text.length());
        text.codePoints().forEach(character -> {
            switch (character) {
                case '\n' -> shown.append("\\n");
                case '\r' -> shown.append("\\r");
                case '\t' -> shown.append("\\t");
                default ->
                    shown.append(
                            steers(character) ? String.format("\\u%04x", character) : Character.toString(character));
            }
        });
        return shown.toString();
    }

    /** The same, but line feeds stay. */
    public static String lines(String text) {
        return Arrays.stream(text.split("\n", -1)).map(Printable::line).collect(joining("\n"));
    }

    /** One line of at most so many terminal columns, ending in an ellipsis if it was longer. */
    public static String cut(String text, int columns) {
        // A value may be megabytes long, and only its start can show.
        int longest = 4 * columns + 2;
        String line = line(text.substring(0, Math.min(text.length(), longest)));
        if (text.length() <= longest && width(line) <= columns) {
            return line;
        }
        int end = 0;
        for (int used = 0; end < line.length(); end = line.offsetByCodePoints(end, 1)) {
            used += width(line.codePointAt(end));
            if (used >= columns) {
                break;
            }
        }
        return line.substring(0, end) + "…";
    }

    static String padRight(String line, int columns) {
        return line + " ".repeat(Math.max(0, columns - width(line)));
    }

    static int width(String line) {
        return line.codePoints().map(Printable::width).sum();
    }

    private static int width(int character) {
        if (Character.getType(character) == Character.NON_SPACING_MARK) {
            return 0;
        }
        boolean wide = (character >= 0x2E80 && character <= 0xD7A3) // Chinese, Japanese and Korean
                || (character >= 0xFF01 && character <= 0xFF60) // full-width forms
                || (character >= 0x1F300 && character <= 0x3FFFD); // emoji and rare ideographs
        return wide ? 2 : 1;
    }

    private static boolean steers(int character) {
        int type = Character.getType(character);
        return type == Character.CONTROL
                || type == Character.FORMAT
                || type == Character.LINE_SEPARATOR
                || type == Character.PARAGRAPH_SEPARATOR;
    }
}
