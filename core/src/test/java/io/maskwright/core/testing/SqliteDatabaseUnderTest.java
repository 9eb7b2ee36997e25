package io.maskwright.core.testing;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

public final class SqliteDatabaseUnderTest extends DatabaseUnderTest {
    private static final AtomicInteger NUMBERS = new AtomicInteger();

    private final Path file;

    public SqliteDatabaseUnderTest(Path folder) {
        this.file = folder.resolve("db " + NUMBERS.incrementAndGet() + ".sqlite");
    }

    public Path file() {
        return file;
    }

    @Override
    public String url() {
        return "jdbc:sqlite:" + file;
    }

    @Override
    public SqliteDatabaseUnderTest load(String script) {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(script);
            return this;
        } catch (SQLException error) {
            throw new IllegalStateException(error);
        }
    }

    @Override
    public List<String> structure() {
        return query("SELECT sql FROM sqlite_schema WHERE name NOT LIKE 'sqlite_%' ORDER BY sql");
    }

    @Override
    public List<String> tables() {
        return query(
                "SELECT printf('\"%w\"', name) FROM pragma_table_list WHERE schema = 'main' AND type IN ('table', 'virtual') AND name NOT LIKE 'sqlite_%'");
    }

    @Override
    public String contents() {
        return Workbench.filesIn(file.getParent(), path -> path.toString().startsWith(file.toString()));
    }

    @Override
    public void takeStructureOf(DatabaseUnderTest source) {
        load(
                String.join(
                        ";\n",
                        source.query(
                                "SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL AND name NOT LIKE 'sqlite_%'"
                                        + " AND name NOT IN (SELECT name FROM pragma_table_list WHERE type = 'shadow') ORDER BY rowid")));
    }
}
