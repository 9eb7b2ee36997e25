package io.maskwright.core.masking.document;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the data in JSON. A parser would refuse broken documents and respell sound ones. */
final class JsonScanner {
    private static final String PUNCTUATION = "{}[]:, \t\r\n";

    /** Its group leaves out the exponent and trailing zeros, so that Scramble reads a number and writes one. */
    private static final Pattern NUMBER =
            Pattern.compile("(-?(?:0|[1-9]\\d*)(?:\\.\\d*[1-9])?)(?:\\.?0+)?(?:[eE][-+]?\\d+)?");

    private JsonScanner() {}

    static void scan(String json, Leaves leaves) {
        int depth = 0;
        int at = 0;
        while (at < json.length()) {
            char code = json.charAt(at);
            if (code == '"') {
                at = string(json, at + 1, depth > 0, leaves);
            } else if (PUNCTUATION.indexOf(code) >= 0) {
                depth += code == '{' ? 1 : code == '}' ? -1 : 0;
                at++;
            } else {
                at = word(json, at, leaves);
            }
        }
    }

    private static int string(String json, int start, boolean inObject, Leaves leaves) {
        int end = start;
        while (end < json.length() && json.charAt(end) != '"') {
            end = Math.min(json.length(), end + (json.charAt(end) == '\\' ? 2 : 1));
        }
        int next = end + 1;
        while (next < json.length() && Character.isWhitespace(json.charAt(next))) {
            next++;
        }
        boolean key = inObject && next < json.length() && json.charAt(next) == ':';
        if (key) {
            leaves.name(start, end);
        } else {
            leaves.addEscaped(start, end);
        }
        return next;
    }

    private static int word(String json, int start, Leaves leaves) {
        int end = start;
        while (end < json.length() && json.charAt(end) != '"' && PUNCTUATION.indexOf(json.charAt(end)) < 0) {
            end++;
        }
        String word = json.substring(start, end);
        Matcher number = NUMBER.matcher(word);
        if (!word.equals("null")) {
            leaves.add(start, number.matches() ? start + number.end(1) : end);
        }
        return end;
    }
}
