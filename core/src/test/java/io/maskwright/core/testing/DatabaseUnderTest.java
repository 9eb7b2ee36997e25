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
import java.util.function.Function;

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
        try (Connection connection = connect()) {
            return query(connection, sql);
        } catch (SQLException error) {
            throw new IllegalStateException(sql, error);
        }
    }

    private static List<String> query(Connection connection, String sql) {
        try (Statement statement = connection.createStatement();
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
        Map<String, List<String>> rows =
                ofEachTable("*", lines -> lines.stream().sorted().toList());
        rows.keySet().removeIf(table -> table.contains("Restartability"));
        return rows;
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
        return ofEachTable("count(*)", lines -> lines.get(0));
    }

    /** On one connection, since opening one takes longer than reading a small table. */
    private <T> Map<String, T> ofEachTable(String selected, Function<List<String>, T> result) {
        try (Connection connection = connect()) {
            return tables().stream()
                    .collect(toMap(
                            table -> table,
                            table -> result.apply(query(connection, "SELECT " + selected + " FROM " + table))));
        } catch (SQLException error) {
            throw new IllegalStateException(error);
        }
    }
}
