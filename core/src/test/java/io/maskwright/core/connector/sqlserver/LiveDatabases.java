package io.maskwright.core.connector.sqlserver;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.connector.Source;
import io.maskwright.core.connector.Structure;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.testing.DatabaseUnderTest;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** Throwaway databases on the server that MASKWRIGHT_TEST_SQLSERVER_URL names. They are dropped when the tests end. */
final class LiveDatabases extends DatabaseUnderTest {
    private static final String SERVER = String.valueOf(System.getenv("MASKWRIGHT_TEST_SQLSERVER_URL"))
            .replaceAll("(?i);\\s*database(Name)?=[^;]*|;$", "");

    private final String name =
            "maskwright_test_" + UUID.randomUUID().toString().replace("-", "");

    LiveDatabases() {
        run(SERVER, List.of("CREATE DATABASE " + name, "ALTER DATABASE " + name + " SET ALLOW_SNAPSHOT_ISOLATION ON"));
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> run(
                        SERVER,
                        List.of(
                                "ALTER DATABASE " + name + " SET SINGLE_USER WITH ROLLBACK IMMEDIATE",
                                "DROP DATABASE " + name))));
    }

    @Override
    public String url() {
        return SERVER + ";databaseName=" + name;
    }

    /** The contract's SQL is standard, and is bent here where this database is not. */
    @Override
    public DatabaseUnderTest load(String script) {
        String bent = script.replaceAll("(?s)WITH RECURSIVE (.*?);", "WITH $1 OPTION (MAXRECURSION 0);")
                .replaceAll("'(\\w*)' \\|\\| (\\w+)", "CONCAT('$1', $2)")
                .replaceAll("(\\w) text\\b", "$1 nvarchar(400)")
                .replace("ADD COLUMN", "ADD")
                .replace("ANALYZE;", "");
        run(
                url(),
                Stream.of(bent.split(";(?=(?:[^']*+'[^']*+')*+[^']*+$)", -1))
                        .filter(sql -> !sql.isBlank())
                        .toList());
        return this;
    }

    /** Names that the server makes up differ between databases, so they are left out. */
    @Override
    public List<String> structure() {
        return Stream.of(
                        "SELECT table_name, column_name, data_type, character_maximum_length, is_nullable FROM information_schema.columns",
                        "SELECT OBJECT_NAME(object_id), type, is_unique, is_disabled FROM sys.indexes WHERE OBJECTPROPERTY(object_id, 'IsUserTable') = 1",
                        "SELECT OBJECT_NAME(parent_object_id), OBJECT_NAME(referenced_object_id), is_disabled, is_not_trusted FROM sys.foreign_keys",
                        "SELECT OBJECT_NAME(parent_object_id), definition, is_disabled, is_not_trusted FROM sys.check_constraints",
                        "SELECT definition FROM sys.sql_modules")
                .flatMap(sql -> query(sql).stream())
                .sorted()
                .toList();
    }

    @Override
    public List<String> tables() {
        return query("SELECT QUOTENAME(name, '\"') FROM sys.tables");
    }

    @Override
    public String contents() {
        return tables().stream().map(table -> query("SELECT * FROM " + table)).toList() + " "
                + query(
                        "SELECT CAST(h.range_high_key AS nvarchar(400)) FROM sys.stats s"
                                + " JOIN sys.tables t ON t.object_id = s.object_id CROSS APPLY sys.dm_db_stats_histogram(s.object_id, s.stats_id) h");
    }

    @Override
    public void takeStructureOf(DatabaseUnderTest source) {
        try (Source from =
                new SqlServerSource(new Access(Endpoint.of(source.url()), "source", 1, new Cancellation()))) {
            from.structure(new Structure.Request(
                            Map.of(), List.of(), true, from.catalog().with(Map.of(), List.of())))
                    .steps()
                    .forEach(step -> run(url(), step));
        }
    }

    private static void run(String url, List<String> statements) {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        } catch (SQLException error) {
            throw new IllegalStateException(error);
        }
    }
}
