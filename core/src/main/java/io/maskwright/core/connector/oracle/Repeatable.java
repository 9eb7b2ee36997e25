package io.maskwright.core.connector.oracle;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.jdbc.Session;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** DDL commits, so a statement may have run just before a kill. This marks one with the errors that then mean "done". */
final class Repeatable {
    private static final Pattern MARK = Pattern.compile("/\\* done if ([\\d ]+) \\*/ ");

    private Repeatable() {}

    static String doneIf(String sql, int... errors) {
        return IntStream.of(errors).mapToObj(Integer::toString).collect(joining(" ", "/* done if ", " */ ")) + sql;
    }

    /** Runs any statement, marked or not. */
    static void run(Session session, String statement) {
        Matcher mark = MARK.matcher(statement);
        if (mark.lookingAt()) {
            succeeds(
                    session,
                    statement.substring(mark.end()),
                    Stream.of(mark.group(1).split(" ", -1))
                            .map(Integer::valueOf)
                            .collect(toSet()));
        } else {
            session.execute(statement);
        }
    }

    /** False if the statement ends in one of these errors. */
    static boolean succeeds(Session session, String sql, Set<Integer> expected) {
        return session.call(sql, connection -> {
            try (Statement statement = connection.createStatement()) {
                statement.setEscapeProcessing(false);
                statement.execute(sql);
                return true;
            } catch (SQLException error) {
                if (!expected.contains(error.getErrorCode())) {
                    throw error;
                }
                return false;
            }
        });
    }

    static boolean marked(String sql) {
        return MARK.matcher(sql).lookingAt();
    }
}
