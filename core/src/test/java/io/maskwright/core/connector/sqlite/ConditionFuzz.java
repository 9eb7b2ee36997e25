package io.maskwright.core.connector.sqlite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.problem.MaskwrightException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;

/** SQLite sees the end of a subset's condition where we do: nothing in it reaches past its parentheses. */
public final class ConditionFuzz {
    private ConditionFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) throws SQLException {
        String condition;
        try {
            condition = SqliteRowSearch.SYNTAX.enclose(new String(input, UTF_8));
        } catch (MaskwrightException refused) {
            return;
        }
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite::memory:");
                PreparedStatement query = connection.prepareStatement(
                        "SELECT a FROM (SELECT 1 AS a) WHERE a = 2 AND " + condition + " AND a = 3");
                ResultSet rows = query.executeQuery()) {
            assertThat(rows.next()).isFalse();
        } catch (SQLException noCondition) {
            assertThat(noCondition.getMessage()).doesNotContain("incomplete input");
        }
    }
}
