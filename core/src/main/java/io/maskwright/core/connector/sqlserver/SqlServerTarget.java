package io.maskwright.core.connector.sqlserver;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Carryover;
import io.maskwright.core.connector.SetAside;
import io.maskwright.core.connector.SharingTarget;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.connector.jdbc.CatalogDraft;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.job.Job;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.problem.Sizes;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

final class SqlServerTarget extends SqlServerDatabase implements SharingTarget {
    private static final String PUBLISHED =
            Tsql.SELECT_NAME + ", CASE WHEN o.is_tracked_by_cdc = 1 THEN 'change data capture' ELSE 'replication' END"
                    + " FROM sys.tables o WHERE o.is_tracked_by_cdc = 1 OR o.is_replicated = 1 OR o.is_merge_published = 1";

    /** Sizes are in pages. NULL stands for a file that may grow until the disk is full. */
    private static final String ROOM =
            "SELECT 8192 * (CAST(CASE WHEN growth = 0 THEN size ELSE NULLIF(max_size, -1) END AS bigint) - FILEPROPERTY(name, 'SpaceUsed'))"
                    + " FROM sys.database_files WHERE type = 0";

    private static final String DEPENDENTS =
            Tsql.SELECT_NAME + ", SCHEMA_NAME(m.schema_id), m.name FROM sys.sql_expression_dependencies d"
                    + " JOIN sys.tables o ON o.object_id = d.referenced_id JOIN sys.objects m ON m.object_id = d.referencing_id"
                    + " WHERE d.is_schema_bound_reference = 1 AND m.object_id <> o.object_id AND m.parent_object_id <> o.object_id";
    private static final String FULL_TEXT =
            Tsql.SELECT_NAME + ", c.name FROM sys.fulltext_indexes f JOIN sys.objects o ON o.object_id = f.object_id"
                    + " JOIN sys.fulltext_catalogs c ON c.fulltext_catalog_id = f.fulltext_catalog_id";

    private volatile boolean held;

    SqlServerTarget(Access access) {
        super(access, SqlServerDialect.ofTarget(access));
    }

    @Override
    public boolean heldByAnother() {
        return !held && pool.with(SqlServerRunLock::taken);
    }

    @Override
    public boolean hold() {
        if (!held && pool.with(SqlServerRunLock::take)) {
            held = true;
            dialect.onConnect(SqlServerRunLock.JOIN);
        }
        return held;
    }

    @Override
    public void joinRun() {
        pool.with(session -> session.execute(SqlServerRunLock.JOIN));
        dialect.onConnect(SqlServerRunLock.JOIN);
    }

    /** Ids 2 to 4, and those from 16384 on, are the server's own. */
    @Override
    public List<String> schemas() {
        return pool.with(session -> session.texts(
                "SELECT name FROM sys.schemas WHERE schema_id = 1 OR schema_id BETWEEN 5 AND 16383 ORDER BY name"));
    }

    @Override
    public boolean holdsDeletedRows() {
        return pool.with(SqlServerSource::sizes).values().stream().anyMatch(size -> size.rows() > 0);
    }

    @Override
    public List<Finding> checkWritable(List<Table> existing, Set<String> schemas, long bytesNeeded) {
        return pool.with(session -> {
            List<Finding> findings = new ArrayList<>(securityPolicies(session, existing));
            // With less, the keys and triggers of other users' tables cannot even be seen.
            if (!session.holds(Tsql.mayInDatabase("CONTROL"))) {
                findings.add(Finding.failure(
                        "Privileges",
                        "The " + access.role()
                                + "'s user lacks CONTROL on its database. Add it to the role db_owner."));
            }
            if (!session.texts("SELECT CAST(DATABASEPROPERTYEX(DB_NAME(), 'Updateability') AS nvarchar(128))")
                    .contains("READ_WRITE")) {
                findings.add(
                        Finding.failure(
                                "Privileges",
                                "The " + access.role()
                                        + " is read-only: a replica, a snapshot, or set so. Choose a database that takes writes."));
            }
            findings.addAll(refusals(
                    session,
                    PUBLISHED,
                    existing,
                    "Change capture",
                    feature -> "is under " + feature
                            + ", which keeps and passes on the rows that are replaced. Turn that off for the table."));
            findings.addAll(strayHistories(session, existing));
            if (!bulkCopy().keepIdentity()) {
                findings.add(
                        Finding.warning(
                                "Types",
                                "bulk_copy.keep_identity is false, so identity columns get new numbers, and keys that point at them may break."));
            }
            findings.add(space(session, bytesNeeded));
            return findings;
        });
    }

    /** The server names a history table after an object id, so the source's and the target's names often differ. */
    private static List<Finding> strayHistories(Session session, List<Table> existing) {
        List<TableName> names = existing.stream().map(Table::name).toList();
        return Versioning.currentByHistory(session).entrySet().stream()
                .filter(link -> names.contains(link.getValue()) && !names.contains(link.getKey()))
                .map(
                        link -> Finding.failure(
                                "Tables outside the job",
                                "The target keeps the history of " + link.getValue() + " in " + link.getKey()
                                        + ", which is not in the job. Name it as the target of the source's history table, with \"rows\": \"none\" to leave it empty."))
                .toList();
    }

    private static Finding space(Session session, long needed) {
        List<String> room = session.texts(ROOM);
        String need = "The target needs about " + Sizes.text(needed);
        if (room.stream().anyMatch(Objects::isNull)) {
            return Finding.passed(
                    "Space",
                    need + ", and its data files may grow. Check the server's disks, also for the log and tempdb.");
        }
        long free = room.stream().mapToLong(Long::parseLong).sum();
        String found = need + ", and its data files have room for " + Sizes.text(free) + ".";
        return free >= needed
                ? Finding.passed("Space", found)
                : Finding.warning("Space", found + " Unless the replaced rows free enough, raise their MAXSIZE.");
    }

    @Override
    public List<String> dependents(Collection<TableName> tables) {
        return ofTables(
                DEPENDENTS, tables, row -> "the schema-bound " + new TableName(row.getString(3), row.getString(4)));
    }

    @Override
    public List<SetAside> obstacles(Collection<TableName> tables, Set<TableName> large) {
        return pool.with(session -> new SqlServerObstacles(session, Set.copyOf(tables)).list());
    }

    @Override
    public Transaction begin() {
        return new SqlServerTransaction(pool.borrow(), dialect, bulkCopy());
    }

    /** Rebuilding a full-text catalog discards its old words at once, which a population does not. */
    @Override
    public void finish(List<TableCopy> copies, Carryover carryover, Consumer<String> warnings) {
        List<String> catalogs = ofTables(
                FULL_TEXT, copies.stream().map(copy -> copy.target().name()).toList(), row -> row.getString(3));
        try (Session session = pool.borrow()) {
            session.outsideTransaction(() -> {
                new SqlServerCounters(session, copies, carryover.counters()).advance();
                for (String catalog : catalogs) {
                    session.execute("ALTER FULLTEXT CATALOG " + Sql.name(catalog) + " REBUILD");
                    warnings.accept(
                            "The server is filling the full-text catalog " + catalog + " again, in the background.");
                }
            });
        }
    }

    /** Statistics were replaced table by table. No statement reaches the rest. */
    @Override
    public void scrub(List<TableCopy> copies, Consumer<String> warnings) {
        warnings.accept(
                "Replaced rows may remain in the target's freed pages, its log, its backups, its Query Store and the statistics of disabled indexes."
                        + " Before its files or backups are handed on, copy it into a new database.");
    }

    private List<String> ofTables(String sql, Collection<TableName> tables, Session.RowReader<String> reader) {
        Map<TableName, List<String>> found = pool.with(session -> session.grouped(sql, CatalogDraft::name, reader));
        return tables.stream()
                .flatMap(table -> found.getOrDefault(table, List.of()).stream())
                .distinct()
                .toList();
    }

    private Job.BulkCopy bulkCopy() {
        Access.Settings settings = access.settings();
        return settings == null ? Job.BulkCopy.DEFAULT : settings.bulkCopy();
    }
}
