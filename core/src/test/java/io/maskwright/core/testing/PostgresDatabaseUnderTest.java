package io.maskwright.core.testing;

import java.util.List;

public final class PostgresDatabaseUnderTest extends DatabaseUnderTest {
    private final PostgresServer server;
    private final String name;

    public PostgresDatabaseUnderTest(PostgresServer server, String name) {
        this.server = server;
        this.name = name;
    }

    public String name() {
        return name;
    }

    @Override
    public String url() {
        return url("steward");
    }

    public String url(String user) {
        return "jdbc:postgresql://127.0.0.1:" + server.port() + "/" + name + "?user=" + user;
    }

    @Override
    public PostgresDatabaseUnderTest load(String script) {
        server.client("psql", "steward", name, script, "-Xq", "-v", "ON_ERROR_STOP=1");
        return this;
    }

    public String admin(String sql) {
        return server.admin(name, sql);
    }

    @Override
    public List<String> structure() {
        return dump("--schema-only", "--no-owner", "--no-acl")
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("--") && !line.startsWith("\\"))
                .sorted()
                .toList();
    }

    @Override
    public List<String> tables() {
        return query("""
                SELECT format('%s%I.%I', CASE relkind WHEN 'r' THEN 'ONLY ' END, nspname, relname) FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
                WHERE relkind IN ('r', 'p') AND NOT relispartition AND nspname !~ '^pg_' AND nspname <> 'information_schema'""");
    }

    @Override
    public String contents() {
        return dump("--data-only")
                + admin("SELECT s::text FROM pg_stats s WHERE schemaname NOT IN ('pg_catalog', 'information_schema')")
                + query("SELECT format('%I.%I', schemaname, matviewname) FROM pg_matviews WHERE ispopulated").stream()
                        .map(view -> query("TABLE " + view))
                        .toList();
    }

    @Override
    public void takeStructureOf(DatabaseUnderTest source) {
        load(((PostgresDatabaseUnderTest) source).dump("--schema-only"));
    }

    private String dump(String... options) {
        return server.client("pg_dump", "postgres", name, "", options);
    }
}
