package io.maskwright.core.connector.postgresql;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One object in pg_dump's script, which puts a comment of a fixed form before each. */
record DumpEntry(String name, String type, String sql) {
    /** A function's body or a string may hold such a comment too, so quoted text is matched and passed over. */
    private static final Pattern TOKEN = Pattern.compile(
            "(?<header>\\r?\\n--\\r?\\n-- (?:Name: (?<name>[^\\n]*); Type: (?<type>[A-Z ]+); Schema: [^\\n]*; Owner: [^\\r\\n]*"
                    + "|PostgreSQL database dump complete)\\r?\\n--\\r?\\n)"
                    + "|--[^\\r\\n]*+|'[^']*+'|\"[^\"]*+\"|(?<tag>\\$(?:[A-Za-z_]\\w*+)?\\$)(?s:.*?)\\k<tag>");

    static List<DumpEntry> in(String dump) {
        List<DumpEntry> entries = new ArrayList<>();
        Matcher header = TOKEN.matcher(dump);
        boolean found = next(header);
        while (found && header.group("type") != null) {
            String name = header.group("name");
            String type = header.group("type");
            int start = header.end();
            found = next(header);
            entries.add(new DumpEntry(name, type, dump.substring(start, found ? header.start() : dump.length())));
        }
        return entries;
    }

    private static boolean next(Matcher tokens) {
        while (tokens.find()) {
            if (tokens.group("header") != null) {
                return true;
            }
        }
        return false;
    }
}
