package io.maskwright.core.connector.sqlite;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.jdbc.Session;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** One object's statement as SQLite keeps it, and the little that must be read out of its text. */
record Ddl(String type, String name, String table, String sql) {
    private static final Pattern TOKEN = Pattern.compile(
            "--[^\\n]*+|/\\*.*?\\*/|'[^']*+'(?:'[^']*+')*+|\"[^\"]*+\"(?:\"[^\"]*+\")*+|`[^`]*+`|\\[[^\\]]*+\\]|[\\w$\\P{ASCII}]++|\\S",
            Pattern.DOTALL);

    /** In the order of creation, without SQLite's own objects and the tables behind virtual ones. */
    static List<Ddl> all(Session session) {
        return session.query(
                """
                SELECT type, name, tbl_name, sql FROM sqlite_schema WHERE sql IS NOT NULL AND name NOT LIKE 'sqlite\\_%' ESCAPE '\\'
                  AND name NOT IN (SELECT name FROM pragma_table_list WHERE type = 'shadow') ORDER BY rowid""", row -> new Ddl(row.getString(1), row.getString(2), row.getString(3), row.getString(4)));
    }

    /** SQLite ignores the case of ASCII letters in names. */
    static String fold(String name) {
        StringBuilder folded = new StringBuilder(name.length());
        name.chars().forEach(next -> folded.append((char) (next >= 'A' && next <= 'Z' ? next + ('a' - 'A') : next)));
        return folded.toString();
    }

    static List<String> tokens(String sql) {
        return matches(sql).stream().map(MatchResult::group).toList();
    }

    /** The names that a piece of SQL mentions, folded. */
    static Set<String> names(String sql) {
        return tokens(sql).stream()
                .filter(token -> !token.startsWith("'"))
                .map(Ddl::word)
                .collect(toSet());
    }

    boolean is(String wanted) {
        return type.equals(wanted);
    }

    boolean belongsTo(String tableName) {
        return fold(table).equals(fold(tableName));
    }

    /** The module of a virtual table, in lower case; empty for anything else. */
    String module() {
        if (!sql.regionMatches(true, 0, "CREATE VIRTUAL", 0, "CREATE VIRTUAL".length())) {
            return "";
        }
        List<String> words = tokens(sql).stream().map(Ddl::word).toList();
        return words.get(words.indexOf("using") + 1);
    }

    boolean fullText() {
        return Set.of("fts3", "fts4", "fts5").contains(module());
    }

    /** A full-text table's option, such as the table that holds its content. */
    Optional<String> option(String option) {
        List<String> words = tokens(sql).stream().map(Ddl::word).toList();
        int at = Collections.indexOfSubList(words, List.of(option, "="));
        return at < 0 ? Optional.empty() : Optional.of(words.get(at + 2).replaceFirst("^[,)]$", ""));
    }

    /** The expressions of the table's CHECK constraints. */
    List<String> checks() {
        List<String> checks = new ArrayList<>();
        List<String> tokens = tokens(sql);
        for (int at = 0; at < tokens.size() - 1; at++) {
            if (tokens.get(at).equalsIgnoreCase("CHECK") && tokens.get(at + 1).equals("(")) {
                checks.add(String.join(" ", tokens.subList(at + 2, closing(tokens, at + 1))));
            }
        }
        return checks;
    }

    /** The table's statement with CHECK (1) in place of each UNIQUE constraint and, if asked, of its primary key. */
    String withoutKeys(boolean primaryKeyToo) {
        List<MatchResult> found = matches(sql);
        StringBuilder bare = new StringBuilder();
        int copied = 0;
        for (int at = 0; at < found.size(); at++) {
            boolean primary = primaryKeyToo && found.get(at).group().equalsIgnoreCase("PRIMARY");
            if (primary || found.get(at).group().equalsIgnoreCase("UNIQUE")) {
                int last = primary ? at + 1 : at;
                String next = found.get(last + 1).group();
                if (next.equals("(")) {
                    last = closing(tokens(sql), last + 1);
                } else if (next.equalsIgnoreCase("ASC") || next.equalsIgnoreCase("DESC")) {
                    last++;
                }
                bare.append(sql, copied, found.get(at).start()).append("CHECK (1) ");
                copied = found.get(last).end();
            }
        }
        return bare.append(sql, copied, sql.length()).toString();
    }

    private static int closing(List<String> tokens, int opening) {
        int at = opening;
        for (int depth = 1; depth > 0; ) {
            at++;
            depth += tokens.get(at).equals("(") ? 1 : tokens.get(at).equals(")") ? -1 : 0;
        }
        return at;
    }

    private static List<MatchResult> matches(String sql) {
        return TOKEN.matcher(sql)
                .results()
                .filter(token ->
                        !token.group().startsWith("--") && !token.group().startsWith("/*"))
                .toList();
    }

    private static String word(String token) {
        char first = token.charAt(0);
        return fold(
                "'\"`[".indexOf(first) < 0 || token.length() < 2
                        ? token
                        : token.substring(1, token.length() - 1).replace("" + first + first, "" + first));
    }
}
