package io.maskwright.core.connector.oracle;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Edits the text that DBMS_METADATA gives. */
final class Ddl {
    private static final Pattern OPAQUE = Pattern.compile(
            "(?s)\\b[nN]?[qQ]'(?:\\[.*?]|\\{.*?}|\\(.*?\\)|<.*?>|(\\S).*?\\1)'|\"[^\"]*\"|'[^']*'|--[^\\n]*|/\\*.*?\\*/");
    private static final Pattern NEXT_STATEMENT =
            Pattern.compile("(?m)^[ \\t]*(?:CREATE (?:[A-Z]+ )?INDEX|ALTER (?:TABLE|INDEX)) ");
    private static final Pattern PARALLEL =
            Pattern.compile("\\s+(?:NOPARALLEL\\b|PARALLEL\\b(?:\\s+\\d+|\\s*\\(_*\\))?)");

    private Ddl() {}

    /** The definition of a table or an index can be several statements, with nothing between them. */
    static List<String> statements(String text) {
        List<Integer> starts = new ArrayList<>(List.of(0));
        NEXT_STATEMENT.matcher(outline(text)).results().forEach(found -> starts.add(found.start()));
        starts.add(text.length());
        return IntStream.range(1, starts.size())
                .mapToObj(
                        at -> text.substring(starts.get(at - 1), starts.get(at)).strip())
                .filter(statement -> !statement.isEmpty())
                .toList();
    }

    /** The index's own parallel clause, or NOPARALLEL. */
    static String parallelClause(String createIndex) {
        Matcher clause = PARALLEL.matcher(outline(createIndex));
        return clause.find()
                ? createIndex.substring(clause.start(), clause.end()).strip()
                : "NOPARALLEL";
    }

    /** 0 leaves the statement as it is, -1 removes its parallel clause, and a positive degree replaces that. */
    static String withParallelism(String createIndex, int degree) {
        if (degree == 0) {
            return createIndex;
        }
        Matcher clause = PARALLEL.matcher(outline(createIndex));
        String bare = clause.find()
                ? createIndex.substring(0, clause.start()) + createIndex.substring(clause.end())
                : createIndex;
        return degree < 0 ? bare : bare + " PARALLEL " + degree;
    }

    /** The text at its full length, with names, strings, comments and all that is in parentheses blanked out. */
    private static String outline(String text) {
        char[] outline = OPAQUE.matcher(text)
                .replaceAll(found -> "_".repeat(found.group().length()))
                .toCharArray();
        int depth = 0;
        for (int at = 0; at < outline.length; at++) {
            char character = outline[at];
            depth -= character == ')' ? 1 : 0;
            outline[at] = depth > 0 ? '_' : character;
            depth += character == '(' ? 1 : 0;
        }
        return new String(outline);
    }
}
