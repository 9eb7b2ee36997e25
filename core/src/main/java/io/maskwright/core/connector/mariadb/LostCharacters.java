package io.maskwright.core.connector.mariadb;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** SHOW CREATE TABLE prints an emoji in a default or a label as a question mark. This asks the server for each such text. */
record LostCharacters(Session source, TableName table) {
    private static final String TEXT = "'(?:[^'\\\\]|\\\\.|'')*+'";
    private static final Pattern COLUMN =
            Pattern.compile("(?m)^  (?<name>" + MariaStructure.QUOTED + ") (?:(?<list>enum|set)\\((?<labels>(?:" + TEXT
                    + ",?)++)\\)|(?:var)?char\\()(?:[^'\\n]*? DEFAULT (?<default>" + TEXT + "))?");
    private static final Pattern LITERAL = Pattern.compile(TEXT);
    private static final Pattern DOUBTFUL = Pattern.compile("[?\\x{10000}-\\x{10FFFF}]");

    /** The definition with those characters put back; empty if the server does not tell one. */
    Optional<String> restoredIn(String definition) {
        StringBuilder exact = new StringBuilder(definition);
        List<Doubt> doubts = new ArrayList<>();
        for (Matcher column = COLUMN.matcher(definition); column.find(); ) {
            addDoubts(definition, column, doubts);
        }
        // From the end, since an emoji is longer than its question mark.
        Collections.reverse(doubts);
        for (Doubt doubt : doubts) {
            String printed = definition.substring(doubt.start(), doubt.end());
            Optional<String> real = printed.contains("?") ? restored(printed, doubt.query()) : Optional.of(printed);
            if (real.isEmpty()) {
                return Optional.empty();
            }
            exact.replace(doubt.start(), doubt.end(), real.get());
        }
        return Optional.of(exact.toString());
    }

    private record Doubt(int start, int end, String query) {}

    private void addDoubts(String definition, Matcher column, List<Doubt> doubts) {
        String name = Sql.name(table) + "." + column.group("name");
        if (column.group("list") != null) {
            Matcher label = LITERAL.matcher(definition).region(column.start("labels"), column.end("labels"));
            for (int index = 0; label.find(); index++) {
                String number = column.group("list").equals("set") ? "1 << " + index : String.valueOf(index + 1);
                doubts.add(new Doubt(
                        label.start(),
                        label.end(),
                        "BEGIN NOT ATOMIC DECLARE v TYPE OF " + name + "; SET v = " + number + "; SELECT v; END"));
            }
        }
        if (column.group("default") != null) {
            doubts.add(new Doubt(
                    column.start("default"),
                    column.end("default"),
                    "SELECT DEFAULT(" + name + ") FROM (SELECT 1) AS one_row LEFT JOIN " + Sql.name(table)
                            + " ON TRUE LIMIT 1"));
        }
    }

    private Optional<String> restored(String printed, String query) {
        List<String> real = answer(query).stream()
                .flatMap(text -> DOUBTFUL.matcher(text).results())
                .map(java.util.regex.MatchResult::group)
                .toList();
        Iterator<String> next = real.iterator();
        return real.size() == DOUBTFUL.matcher(printed).results().count()
                ? Optional.of(DOUBTFUL.matcher(printed).replaceAll(mark -> next.next()))
                : Optional.empty();
    }

    /** MySQL cannot be asked for a label, and neither server for a NOT NULL default of a table without rows. */
    private List<String> answer(String query) {
        try {
            return source.query(query, row -> requireNonNullElse(row.getString(1), ""));
        } catch (DatabaseFailure failure) {
            if (failure.kind() == DatabaseFailure.Kind.TRANSIENT) {
                throw failure;
            }
            return List.of();
        }
    }
}
