package io.maskwright.core.connector.mariadb;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Carryover;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.SetAside;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.Target;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.connector.jdbc.ForeignKeyCheck;
import io.maskwright.core.connector.jdbc.Pool;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.problem.Sizes;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

final class MariaTarget extends MariaDatabase implements Target {
    private final MariaRunLock lock;

    MariaTarget(Access access) {
        // The run's lock takes a connection of its own, which counts against a limit that the job sets.
        super(access, false, access.limited() ? Math.max(1, access.maxConnections() - 1) : access.maxConnections());
        this.lock = new MariaRunLock(
                access.maxConnections() == 1 ? pool : new Pool(access, new MariaDialect(access, false), 1));
    }

    @Override
    public boolean heldByAnother() {
        return lock.heldByAnother();
    }

    @Override
    public boolean hold() {
        if (!lock.take()) {
            return false;
        }
        pool.with(session -> session.execute(MariaRunLock.MARK_WORKER));
        dialect.onConnect(List.of(MariaRunLock.MARK_WORKER));
        return true;
    }

    /** Without this, a table that has only history would pass for empty. */
    @Override
    public Set<TableName> holdingRows(List<Table> tables) {
        Set<TableName> holding = super.holdingRows(tables);
        tables.stream()
                .filter(table -> MariaCatalog.versioned(table) && !holding.contains(table.name()))
                .filter(table ->
                        pool.with(session -> !session.texts("SELECT 1 FROM " + MariaCatalog.allRows(table) + " LIMIT 1")
                                .isEmpty()))
                .forEach(table -> holding.add(table.name()));
        return holding;
    }

    @Override
    public boolean holdsDeletedRows() {
        return true;
    }

    @Override
    public boolean ddlCommits() {
        return true;
    }

    @Override
    public Set<TableName> withoutTransactions(Collection<TableName> tables) {
        return pool.with(MariaCatalog::withoutTransactions).stream()
                .filter(tables::contains)
                .collect(toSet());
    }

    @Override
    public List<Finding> checkWritable(List<Table> existing, Set<String> schemas, long bytesNeeded) {
        return pool.with(session -> {
            List<Finding> findings = new ArrayList<>();
            MariaGrants grants = MariaGrants.read(session);
            // Without TRIGGER, the triggers that would fire cannot even be seen.
            List<String> missing = grants.missing(
                    "SELECT", "INSERT", "DELETE", "CREATE", "DROP", "ALTER", "INDEX", "REFERENCES", "TRIGGER");
            if (!missing.isEmpty()) {
                findings.add(Finding.failure(
                        "Privileges",
                        "The target's user lacks " + String.join(", ", missing)
                                + " on its database. Grant them, or ALL."));
            }
            if (session.holds("SELECT @@read_only")) {
                findings.add(
                        Finding.failure(
                                "Privileges",
                                "The target is read-only: a replica, or set to refuse writes. Choose a database that takes them."));
            }
            schemas.stream()
                    .filter(schema -> !schema.isEmpty())
                    .forEach(
                            schema -> findings.add(
                                    Finding.failure(
                                            "Tables and columns",
                                            "The job names the schema " + schema
                                                    + " in the target, but only the URL's own database is written. Leave out schema_name.")));
            findings.addAll(checkRestorable(session, existing, grants));
            findings.add(Finding.passed(
                    "Space",
                    "The target needs about " + Sizes.text(bytesNeeded)
                            + ". The server does not report its free disk space, so check that there."));
            return findings;
        });
    }

    private static List<Finding> checkRestorable(Session session, List<Table> existing, MariaGrants grants) {
        List<Finding> findings = new ArrayList<>();
        String user = session.texts("SELECT CURRENT_USER()").get(0);
        Set<TableName> names = existing.stream().map(Table::name).collect(toSet());
        boolean privileged = grants.mayNameAnotherDefiner();
        boolean logged = session.holds("SELECT @@log_bin AND NOT @@log_bin_trust_function_creators");
        StoredProgram.triggers(session, names::contains).stream()
                .filter(trigger -> !privileged && (logged || !trigger.definer().equals(user)))
                .forEach(trigger -> findings.add(Finding.failure(
                        "Privileges",
                        "The trigger " + trigger.program().name() + " must be dropped for the load,"
                                + " and this user could not create it again. "
                                + (logged
                                        ? "Set log_bin_trust_function_creators, or connect with SUPER."
                                        : "Connect as its definer, " + trigger.definer() + "."))));
        session.each("""
                SELECT DISTINCT referenced_table_name, CONCAT(table_schema, '.', table_name) FROM information_schema.key_column_usage
                WHERE referenced_table_schema = DATABASE() AND table_schema <> DATABASE()""", row -> {
            if (names.contains(new TableName("", row.getString(1)))) {
                findings.add(Finding.failure(
                        "Tables outside the job",
                        "The table " + row.getString(2) + ", in another database, references " + row.getString(1)
                                + ", whose rows would be replaced. Drop that foreign key first."));
            }
        });
        return findings;
    }

    @Override
    public List<String> dependents(Collection<TableName> tables) {
        return pool.with(session ->
                session
                        .texts("SELECT table_name FROM information_schema.views WHERE table_schema = DATABASE()")
                        .stream()
                        .filter(view -> tables.stream()
                                .map(Sql::name)
                                .anyMatch(StoredProgram.show(session, "VIEW", view)
                                        .sql()::contains))
                        .map(view -> "view " + view)
                        .toList());
    }

    @Override
    public boolean confirmsLoadedRows() {
        return true;
    }

    @Override
    public List<SetAside> obstacles(Collection<TableName> tables, Set<TableName> large) {
        return pool.with(session -> new MariaObstacles(
                        session,
                        large.isEmpty() ? Catalog.of(List.of(), Map.of(), "", "UTF-8") : MariaCatalog.read(session))
                .list(tables, large));
    }

    @Override
    public List<SetAside.Id> groupedIndexes(Set<TableName> tables) {
        return pool.with(session -> session
                .query(
                        "SELECT table_name, index_name FROM information_schema.statistics WHERE table_schema = DATABASE() AND seq_in_index = 1",
                        row -> new SetAside.Id(
                                SetAside.Kind.INDEX, new TableName("", row.getString(1)), row.getString(2)))
                .stream()
                .filter(index -> tables.contains(index.table()))
                .toList());
    }

    @Override
    public Transaction begin() {
        return new MariaTransaction(pool.borrow(), dialect, access);
    }

    @Override
    public void finish(List<TableCopy> copies, Carryover carryover, Consumer<String> warnings) {
        try (Session session = pool.borrow()) {
            ForeignKeyCheck.run(session, carryover);
            MariaCounters.advance(session, copies, carryover.counters());
        }
    }

    /** MariaDB's own column statistics quote values, and a plain ANALYZE leaves them. MySQL's histograms do too. */
    @Override
    public void scrub(List<TableCopy> copies, Consumer<String> warnings) {
        try (Session session = pool.borrow()) {
            boolean mariaDb = MariaCatalog.isMariaDb(session);
            List<String> described = mariaDb
                    ? withColumnStatistics(session, copies)
                    : session.texts(
                            "SELECT table_name FROM information_schema.column_statistics WHERE schema_name = DATABASE()");
            copies.stream()
                    .filter(copy -> described.contains(copy.target().name().name()))
                    .forEach(copy -> session.execute(
                            "ANALYZE TABLE " + Sql.name(copy.target().name())
                                    + (mariaDb
                                            ? " PERSISTENT FOR ALL"
                                            : " DROP HISTOGRAM ON " + Sql.names(copy.columnNames()))));
        }
    }

    private static List<String> withColumnStatistics(Session session, List<TableCopy> copies) {
        return DatabaseFailure.ifAllowed(() ->
                        session.texts("SELECT DISTINCT table_name FROM mysql.column_stats WHERE db_name = DATABASE()"))
                .orElseGet(() -> copies.stream()
                        .filter(copy -> !copy.masked().isEmpty())
                        .map(copy -> copy.target().name().name())
                        .toList());
    }

    @Override
    public void close() {
        super.close();
        lock.close();
    }

    @Override
    public List<String> schemas() {
        return List.of();
    }
}
