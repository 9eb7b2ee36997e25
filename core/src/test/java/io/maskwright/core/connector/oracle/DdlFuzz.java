package io.maskwright.core.connector.oracle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;

/** Whatever a string or a comment holds, a definition falls into its statements, and only a parallel clause is edited. */
public final class DdlFuzz {
    private DdlFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        Ddl.statements(text).forEach(statement -> Ddl.withParallelism(statement, 2));
        for (String inner : List.of(
                "'" + text.replace("'", "''") + "'",
                "q'[" + text.replace("]'", "] '") + "]'",
                "nQ'!" + text.replace("!'", "! '") + "!'",
                "1 /* " + text.replace("*/", "* /") + " */",
                "1 -- " + text.replace('\n', ' ') + "\n")) {
            String table = "CREATE TABLE \"T\" (\"C\" CLOB DEFAULT " + inner + ")";
            String index = "CREATE INDEX \"I\" ON \"T\" (NVL(\"C\", " + inner + "))";
            assertThat(Ddl.statements(table + "\n  " + index + " PARALLEL 4"))
                    .containsExactly(table, index + " PARALLEL 4");
            assertThat(Ddl.parallelClause(index)).isEqualTo("NOPARALLEL");
            assertThat(Ddl.withParallelism(index + " PARALLEL 4", -1)).isEqualTo(index);
        }
    }
}
