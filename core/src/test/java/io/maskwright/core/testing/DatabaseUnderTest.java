package io.maskwright.core.testing;

import static java.util.stream.Collectors.toMap;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** A real database that a test fills and inspects. */
public abstract class DatabaseUnderTest {
    public abstract String url();

    public abstract DatabaseUnderTest load(String script);

    /** Its definitions, in an order that does not depend on when each was created. */
    public abstract List<String> structure();

    /** Quoted for use in a query. */
    public abstract List<String> tables();

    /** Everything in which a value could linger. */
    public abstract String contents();

    public abstract void takeStructureOf(DatabaseUnderTest source);

    public Connection connect() throws SQLException {
        return DriverManager.getConnection(url());
    }

    /** Each row's values, joined by bars. */
    public List<String> query(String sql) {
        try (Connection connection = connect();
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(sql)) {
            List<String> lines = new ArrayList<>();
            while (rows.next()) {
                StringJoiner line = new StringJoiner("|");
                for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
                    line.add(rows.getString(column));
                }
                lines.add(line.toString());
            }
            return lines;
        } catch (SQLException error) {
            throw new IllegalStateException(sql, error);
        }
    }

    public String value(String sql) {
        return query(sql).get(0);
    }

    /** The sorted rows of every table but the restartability store. */
    public Map<String, List<String>> rows() {
        return tables().stream()
                .filter(table -> !table.contains("Restartability"))
                .collect(toMap(
                        table -> table,
                        table -> query("SELECT * FROM " + table).stream()
                                .sorted()
                                .toList()));
    }

    /** Short enough for a failed assertion to print. */
    public Map<String, String> digest() {
        return rows().entrySet().stream()
                .collect(toMap(
                        Map.Entry::getKey,
                        table -> table.getValue().size() + " rows, "
                                + table.getValue().hashCode()));
    }

    public Map<String, String> counts() {
        return tables().stream().collect(toMap(table -> table, table -> value("SELECT count(*) FROM " + table)));
    }
}
