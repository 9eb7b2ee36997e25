package io.maskwright.core.connector.oracle;

import io.maskwright.core.job.Endpoint;
import io.maskwright.core.testing.DatabaseUnderTest;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A new user on the server that MASKWRIGHT_TEST_ORACLE_URL names, as jdbc:oracle:thin:sys as sysdba/password@address. */
final class SchemaUnderTest extends DatabaseUnderTest {
    private static final String ADMIN = System.getenv("MASKWRIGHT_TEST_ORACLE_URL");
    private static final Pattern WORD = Pattern.compile("'[^']*'|\"[^\"]*\"|\\bvarchar\\((\\d+)\\)|\\b[a-z]\\w*");

    private final String name = "MW_"
            + UUID.randomUUID().toString().replace("-", "").substring(0, 20).toUpperCase(Locale.ROOT);
    private final List<String> definitions = new ArrayList<>();

    SchemaUnderTest() {
        run(
                ADMIN,
                List.of(
                        "CREATE USER " + name + " IDENTIFIED BY " + name,
                        "GRANT CREATE SESSION, RESOURCE, CREATE VIEW, UNLIMITED TABLESPACE, SELECT_CATALOG_ROLE TO "
                                + name,
                        "GRANT EXECUTE ON SYS.DBMS_LOCK TO " + name));
    }

    @Override
    public String url() {
        return "jdbc:oracle:thin:" + name + "/" + name + ADMIN.substring(ADMIN.lastIndexOf('@')) + "?currentSchema="
                + name;
    }

    private String driverUrl() {
        return OracleUrl.of(Endpoint.of(url())).forDriver();
    }

    @Override
    public Connection connect() throws SQLException {
        return DriverManager.getConnection(driverUrl());
    }

    @Override
    public SchemaUnderTest load(String script) {
        List<String> statements = Stream.of(script.replace("ANALYZE;", "")
                        .replace("ADD COLUMN", "ADD")
                        .replaceAll(
                                "(?s)WITH RECURSIVE (n \\(i\\) AS \\(.*?\\))\\s+(INSERT INTO \\w+) SELECT",
                                "$2 WITH $1 SELECT")
                        .split(";"))
                .map(String::strip)
                .filter(sql -> !sql.isEmpty())
                .map(SchemaUnderTest::bent)
                .toList();
        statements.stream()
                .filter(sql -> sql.matches("(?s)(CREATE|ALTER|DROP) .*"))
                .forEach(definitions::add);
        run(driverUrl(), statements);
        return this;
    }

    @Override
    public List<String> query(String sql) {
        return super.query(bent(sql));
    }

    /** The contract's keywords are in capitals, and its names must stay in small letters. */
    private static String bent(String sql) {
        return WORD.matcher(sql)
                .replaceAll(word -> Matcher.quoteReplacement(
                        switch (word.group()) {
                            case "integer" -> "NUMBER(10)";
                            case "text" -> "VARCHAR2(1000 CHAR)";
                            case "date", "count", "sum", "min", "max", "length", "lower", "upper" -> word.group();
                            default ->
                                word.group(1) != null
                                        ? "VARCHAR2(" + word.group(1) + " CHAR)"
                                        : word.group().matches("(?s)['\"].*") ? word.group() : '"' + word.group() + '"';
                        }));
    }

    @Override
    public List<String> structure() {
        return query("""
                SELECT TABLE_NAME || ' ' || COLUMN_NAME || ' ' || DATA_TYPE || ' ' || NULLABLE FROM USER_TAB_COLUMNS
                UNION ALL SELECT TABLE_NAME || ' ' || CONSTRAINT_TYPE || ' ' || STATUS || ' ' || VALIDATED FROM USER_CONSTRAINTS
                UNION ALL SELECT TABLE_NAME || ' ' || UNIQUENESS || ' ' || STATUS FROM USER_INDEXES ORDER BY 1""");
    }

    @Override
    public List<String> tables() {
        return query("SELECT '\"' || TABLE_NAME || '\"' FROM USER_TABLES");
    }

    @Override
    public String contents() {
        return tables().stream().map(table -> query("SELECT * FROM " + table)).toList()
                + query(
                                "SELECT UTL_RAW.CAST_TO_VARCHAR2(LOW_VALUE), UTL_RAW.CAST_TO_VARCHAR2(HIGH_VALUE) FROM USER_TAB_COLUMNS WHERE DATA_TYPE = 'VARCHAR2'")
                        .toString();
    }

    @Override
    public void takeStructureOf(DatabaseUnderTest source) {
        run(driverUrl(), ((SchemaUnderTest) source).definitions);
    }

    private static void run(String url, List<String> statements) {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.execute("ALTER SESSION SET NLS_DATE_FORMAT = 'YYYY-MM-DD'");
            for (String sql : statements) {
                statement.execute(sql);
            }
        } catch (SQLException error) {
            throw new IllegalStateException(error);
        }
    }
}
