package io.maskwright.core.testing;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;

public final class MariaDatabaseUnderTest extends DatabaseUnderTest {
    private final MariaServer server;
    private final String name;

    MariaDatabaseUnderTest(MariaServer server, String name) {
        this.server = server;
        this.name = name;
    }

    public String name() {
        return name;
    }

    @Override
    public String url() {
        return "jdbc:mariadb://127.0.0.1:" + server.port() + "/" + name + "?user=steward";
    }

    @Override
    public Connection connect() throws SQLException {
        return DriverManager.getConnection(url() + "&sslMode=disable&sessionVariables=sql_mode=ANSI_QUOTES");
    }

    /** The contract's SQL is standard, and is bent here where this database is not. */
    @Override
    public MariaDatabaseUnderTest load(String script) {
        server.client(
                "mariadb",
                "steward",
                "SET sql_mode = 'STRICT_ALL_TABLES,ANSI_QUOTES,PIPES_AS_CONCAT', max_recursive_iterations = 1000000;\n"
                        + script.replaceAll(
                                        "(?s)(WITH RECURSIVE n \\(i\\) AS \\(.*?\\))\\s+(INSERT INTO \\w+) SELECT",
                                        "$2 $1 SELECT")
                                .replaceAll("(\\w+ text) CONSTRAINT", "$1, CONSTRAINT")
                                .replace("ANALYZE;", ""),
                name);
        return this;
    }

    @Override
    public List<String> structure() {
        return definitions()
                .lines()
                .filter(line -> !line.isBlank() && !line.matches("/\\*!\\d+ SET .*"))
                .map(line -> line.replaceFirst(",$", ""))
                .sorted()
                .toList();
    }

    @Override
    public List<String> tables() {
        return query(
                "SELECT CONCAT('\"', table_name, '\"') FROM information_schema.tables WHERE table_schema = DATABASE()"
                        + " AND table_type IN ('BASE TABLE', 'SYSTEM VERSIONED')");
    }

    @Override
    public String contents() {
        return server.client("mariadb-dump", "root", "", "--no-create-info", "--dump-history", name)
                + server.admin("SELECT min_value, max_value FROM mysql.column_stats WHERE db_name = '" + name + "'");
    }

    @Override
    public void takeStructureOf(DatabaseUnderTest source) {
        server.client("mariadb", "steward", ((MariaDatabaseUnderTest) source).definitions(), name);
    }

    private String definitions() {
        return server.client("mariadb-dump", "root", "", "--skip-comments", "--routines", "--no-data", name)
                .replaceAll(" AUTO_INCREMENT=\\d+", "")
                .replace("`" + name + "`.", "");
    }
}
