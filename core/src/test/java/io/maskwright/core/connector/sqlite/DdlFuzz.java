package io.maskwright.core.connector.sqlite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Set;

/** Whatever table SQLite accepts is accepted without its keys too, with the same columns and no index. */
public final class DdlFuzz {
    private DdlFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite::memory:");
                Statement statement = connection.createStatement()) {
            try (PreparedStatement create =
                    connection.prepareStatement("CREATE TABLE t (" + new String(input, UTF_8))) {
                create.execute();
            } catch (SQLException notATable) {
                return;
            }
            String columnsQuery =
                    "SELECT group_concat(name || '/' || type || '/' || \"notnull\" || '/' || ifnull(dflt_value, '')) FROM pragma_table_xinfo('t')";
            String columns = text(statement, columnsQuery);
            Ddl table = new Ddl("table", "t", "t", text(statement, "SELECT sql FROM sqlite_schema WHERE name = 't'"));
            table.checks();
            if (Ddl.names(table.sql()).stream()
                    .anyMatch(Set.of("conflict", "autoincrement", "without", "strict")::contains)) {
                return;
            }
            statement.execute("DROP TABLE t");
            statement.execute(table.withoutKeys(true));
            assertThat(text(statement, columnsQuery)).isEqualTo(columns);
            assertThat(text(statement, "SELECT count(*) FROM pragma_index_list('t')"))
                    .isEqualTo("0");
        }
    }

    private static String text(Statement statement, String query) throws SQLException {
        try (ResultSet row = statement.executeQuery(query)) {
            row.next();
            return row.getString(1);
        }
    }
}
