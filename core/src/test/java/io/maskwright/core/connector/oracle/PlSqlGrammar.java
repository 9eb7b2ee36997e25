package io.maskwright.core.connector.oracle;

import io.debezium.antlr.CaseChangingCharStream;
import io.debezium.ddl.parser.oracle.generated.PlSqlLexer;
import io.debezium.ddl.parser.oracle.generated.PlSqlParser;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.atn.PredictionMode;

/** Checks syntax with a public PL/SQL grammar, which knows nothing of names, privileges or behaviour. */
final class PlSqlGrammar {
    private static final Map<String, Boolean> VERDICTS = new ConcurrentHashMap<>();

    /** Oracle takes these two, and the grammar lacks them. The rest of such a statement is still checked. */
    private static final Pattern GAPS =
            Pattern.compile("(?<=^ALTER SESSION SET )DDL_LOCK_TIMEOUT = \\d+$|(?<= MOVE) UPDATE INDEXES$");

    private PlSqlGrammar() {}

    static boolean accepts(String sql) {
        // The driver numbers the parameters. The fast mode of the parser is enough for most statements.
        return VERDICTS.computeIfAbsent(
                GAPS.matcher(sql)
                        .replaceAll(gap -> gap.group().startsWith("DDL") ? "TIME_ZONE = 'UTC'" : "")
                        .replace("?", ":p"),
                text -> parses(text, PredictionMode.SLL) || parses(text, PredictionMode.LL));
    }

    private static boolean parses(String sql, PredictionMode mode) {
        PlSqlParser parser = new PlSqlParser(new CommonTokenStream(new PlSqlLexer(
                new CaseChangingCharStream(CharStreams.fromString(sql.endsWith(";") ? sql : sql + ";"), true))));
        parser.removeErrorListeners();
        parser.getInterpreter().setPredictionMode(mode);
        parser.sql_script();
        return parser.getNumberOfSyntaxErrors() == 0;
    }
}
