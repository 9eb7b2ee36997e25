package io.maskwright.core.connector.sqlserver;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.SharingSource;
import io.maskwright.core.connector.Snapshot;
import io.maskwright.core.connector.Structure;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.jdbc.CatalogDraft;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.TableSize;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

final class SqlServerSource extends SqlServerDatabase implements SharingSource {
    private static final String MASKED_COLUMNS = Tsql.SELECT_NAME
            + ", c.name FROM sys.masked_columns c JOIN sys.tables o ON o.object_id = c.object_id WHERE c.is_masked = 1";

    private static final String SIZES = Tsql.SELECT_NAME + """
            , SUM(CASE WHEN p.index_id < 2 THEN p.rows ELSE 0 END), 8192 * SUM(CASE WHEN p.index_id < 2 THEN a.pages ELSE 0 END), 8192 * SUM(a.pages)
            FROM sys.tables o JOIN sys.partitions p ON p.object_id = o.object_id
            LEFT JOIN (SELECT container_id, SUM(used_pages) AS pages FROM sys.allocation_units GROUP BY container_id) a ON a.container_id = p.partition_id
            GROUP BY o.schema_id, o.name""";

    SqlServerSource(Access access) {
        super(access, SqlServerDialect.ofSource(access));
    }

    @Override
    public List<Finding> checkReadable(List<Table> tables) {
        List<Finding> findings = new ArrayList<>(unreadable(tables));
        try (Session session = pool.borrow()) {
            if (!session.holds(Tsql.mayInDatabase("VIEW DEFINITION"))) {
                findings.add(
                        Finding.failure(
                                "Privileges",
                                "The source's user lacks VIEW DEFINITION on the database, so keys and security policies may be hidden from it. Grant it."));
            }
            findings.addAll(securityPolicies(session, tables));
            if (!session.holds(Tsql.mayInDatabase("UNMASK"))) {
                findings.addAll(refusals(
                        session,
                        MASKED_COLUMNS,
                        tables,
                        "Row security",
                        names -> "has dynamic data masking on " + names
                                + ", so this user reads dummy values. Grant it UNMASK on the database."));
            }
            // Discovery only samples, and needs no consistent view.
            if (access.settings() != null && Consistency.of(session, access).isEmpty()) {
                findings.add(Consistency.NONE);
            }
        }
        return findings;
    }

    @Override
    public Map<TableName, TableSize> measure(List<Table> tables) {
        Map<TableName, TableSize> sizes = pool.with(SqlServerSource::sizes);
        sizes.keySet().retainAll(tables.stream().map(Table::name).collect(toSet()));
        return sizes;
    }

    static Map<TableName, TableSize> sizes(Session session) {
        Map<TableName, TableSize> sizes = new HashMap<>();
        session.each(
                SIZES,
                row -> sizes.put(
                        CatalogDraft.name(row), new TableSize(row.getLong(3), row.getLong(4), row.getLong(5))));
        return sizes;
    }

    @Override
    public Optional<String> obstacleToSharing() {
        return pool.with(session -> Consistency.of(session, access))
                .filter(Consistency.ROW_VERSIONS::equals)
                .map(
                        unshared ->
                                "SQL Server cannot share snapshot isolation between Spark's tasks. Name a database snapshot as the source, or use another engine.");
    }

    /** A source that is still looks the same to everyone. */
    @Override
    public String ticket(Snapshot own) {
        return "";
    }

    @Override
    public Snapshot join(String ticket) {
        return SqlServerSnapshot.ofStill(pool, dialect);
    }

    @Override
    public Structure structure(Structure.Request request) {
        return pool.with(session -> new SqlServerStructure(session, request).build());
    }

    @Override
    public Snapshot snapshot(List<TableCopy> copies) {
        Consistency consistency = pool.with(session -> Consistency.of(session, access))
                .orElseThrow(() -> new Refusal(List.of(Consistency.NONE)));
        return SqlServerSnapshot.open(pool, dialect, consistency, copies);
    }
}
