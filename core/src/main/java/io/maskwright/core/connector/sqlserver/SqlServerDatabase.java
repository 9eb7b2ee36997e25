package io.maskwright.core.connector.sqlserver;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.Identity;
import io.maskwright.core.connector.Sampler;
import io.maskwright.core.connector.jdbc.CatalogDraft;
import io.maskwright.core.connector.jdbc.KeySampler;
import io.maskwright.core.connector.jdbc.ServerDatabase;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** What a SQL Server source and target share. */
abstract class SqlServerDatabase extends ServerDatabase<SqlServerDialect> {
    private static final int FIRST_VERSION = 14;

    /** Azure SQL Database and Managed Instance are always current, whatever version they report. */
    private static final String SUPPORTED = "SELECT CASE WHEN CAST(SERVERPROPERTY('EngineEdition') AS int) IN (5, 8)"
            + " OR CAST(SERVERPROPERTY('ProductMajorVersion') AS int) >= " + FIRST_VERSION + " THEN 1 ELSE 0 END";

    private static final String IDENTITY = """
            SELECT CAST(SERVERPROPERTY('ServerName') AS nvarchar(128)), origin.name, CAST(origin.group_database_id AS char(36)),
            CASE WHEN DATABASEPROPERTYEX(DB_NAME(), 'Updateability') = 'READ_ONLY' OR d.source_database_id IS NOT NULL THEN 1 ELSE 0 END
            FROM sys.databases d JOIN sys.databases origin ON origin.database_id = COALESCE(d.source_database_id, d.database_id) WHERE d.name = DB_NAME()""";

    private static final String POLICIES = Tsql.SELECT_NAME + ", p.name FROM sys.security_predicates r"
            + " JOIN sys.security_policies p ON p.object_id = r.object_id JOIN sys.tables o ON o.object_id = r.target_object_id WHERE p.is_enabled = 1";

    SqlServerDatabase(Access access, SqlServerDialect dialect) {
        super(access, dialect, access.maxConnections());
    }

    /** A snapshot goes by its source, and the replicas of an availability group by the id that they share. A restored backup is another database. */
    @Override
    public Identity identity() {
        return pool
                .with(session -> session.query(IDENTITY, row -> {
                    String instance = row.getString(1) + "/" + row.getString(2);
                    return new Identity(requireNonNullElse(row.getString(3), instance), instance, row.getBoolean(4));
                }))
                .stream()
                .findFirst()
                .orElseThrow(
                        () -> new DatabaseFailure(
                                DatabaseFailure.Kind.NOT_ALLOWED,
                                "The " + access.role()
                                        + " is a snapshot of a database that this login cannot see. Grant it VIEW ANY DATABASE."));
    }

    @Override
    public Catalog catalog() {
        return pool.with(session -> {
            if (!session.holds(SUPPORTED)) {
                throw new DatabaseFailure(
                        DatabaseFailure.Kind.OTHER,
                        "The " + access.role() + " is older than SQL Server 2017, which Maskwright needs.");
            }
            return SqlServerCatalog.read(session);
        });
    }

    @Override
    public Sampler sampler() {
        return new SqlServerSampler(new KeySampler(pool, dialect.forSamples()));
    }

    @Override
    public long count(Table table) {
        return pool.with(session -> count(session, table.name()));
    }

    static long count(Session session, TableName table) {
        return session.number("SELECT COUNT_BIG(*) FROM " + Sql.name(table));
    }

    /** A policy filters rows for everyone, the database's owner included. */
    protected List<Finding> securityPolicies(Session session, List<Table> tables) {
        return refusals(
                session,
                POLICIES,
                tables,
                "Row security",
                names -> "is under the security policy " + names
                        + ", which hides or blocks rows. Turn the policy off for the run, or skip the table.");
    }

    /** A failure for each of the tables that a query lists, with the texts of its third column. */
    protected List<Finding> refusals(
            Session session, String sql, List<Table> tables, String check, UnaryOperator<String> wording) {
        Map<TableName, List<String>> found = session.grouped(sql, CatalogDraft::name, row -> row.getString(3));
        return tables.stream()
                .map(Table::name)
                .filter(found::containsKey)
                .map(table -> Finding.failure(
                        check,
                        "The " + access.role() + " table " + table + " "
                                + wording.apply(found.getOrDefault(table, List.of()).stream()
                                        .distinct()
                                        .collect(joining(", ")))))
                .toList();
    }
}
