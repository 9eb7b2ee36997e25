package io.maskwright.core.connector.oracle;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Carryover;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.SetAside;
import io.maskwright.core.connector.SharingTarget;
import io.maskwright.core.connector.Snapshot;
import io.maskwright.core.connector.Source;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

final class OracleTarget extends OracleDatabase implements SharingTarget {
    private static final String DOMAIN_INDEXES = """
            SELECT i.table_name, i.index_name, p.partition_name FROM all_indexes i
            LEFT JOIN all_ind_partitions p ON p.index_owner = i.owner AND p.index_name = i.index_name
            WHERE i.owner = :schema AND i.index_type LIKE '%DOMAIN' ORDER BY i.index_name, p.partition_position""";

    private volatile @Nullable OracleRunLock held;
    private volatile @Nullable DatabaseCharset charset;

    OracleTarget(Access access) {
        super(access);
    }

    @Override
    public boolean heldByAnother() {
        return held == null && !pool.with(new OracleRunLock(identity())::isFree);
    }

    @Override
    public boolean hold() {
        if (held == null) {
            OracleRunLock lock = new OracleRunLock(identity());
            held = pool.with(lock::take) ? lock : null;
        }
        return held != null;
    }

    @Override
    public void joinRun() {
        held = new OracleRunLock(identity());
    }

    @Override
    public List<String> schemas() {
        return List.of();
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
    public List<Finding> checkWritable(List<Table> existing, Set<String> schemas, long bytesNeeded) {
        List<Finding> findings = pool.with(session ->
                new TargetChecks(session, existing.stream().map(Table::name).toList()).run(schemas, bytesNeeded));
        if (identity().replica()) {
            findings.add(
                    Finding.failure("Privileges", "The target is a standby. Choose a database in the primary role."));
        }
        return findings;
    }

    /** Dropping a table leaves its readers invalid, and takes its log along. */
    @Override
    public List<String> dependents(Collection<TableName> tables) {
        // An enabled key is set aside and comes back, but a disabled one would go with its parent.
        Stream<String> keys = pool.with(OracleForeignKey::read).stream()
                .filter(rule -> !rule.enabled())
                .map(OracleForeignKey::key)
                .filter(key -> tables.contains(key.parent()) && !tables.contains(key.table()))
                .map(key -> "the disabled foreign key " + key.name() + " of " + key.table());
        return Stream.concat(views(tables).stream(), keys).toList();
    }

    private List<String> views(Collection<TableName> tables) {
        return pool.with(session -> tables.stream()
                .flatMap(table -> session.texts(DataDictionary.sql("""
                SELECT LOWER(type) || ' ' || name FROM all_dependencies
                WHERE referenced_owner = :schema AND referenced_name = ? AND referenced_type = 'TABLE' AND type IN ('VIEW', 'MATERIALIZED VIEW')"""), table.name()).stream())
                .distinct()
                .toList());
    }

    @Override
    public List<SetAside> obstacles(Collection<TableName> tables, Set<TableName> large) {
        int parallelism = access.settings() == null ? 0 : access.settings().parallelismDegree();
        return pool.with(session -> new OracleObstacles(session, Set.copyOf(tables), parallelism).list(large));
    }

    @Override
    public Snapshot snapshotOfItself(Source source, List<TableCopy> copies) {
        List<TableCopy> inPlace = copies.stream()
                .filter(copy -> copy.source().name().equals(copy.target().name()))
                .toList();
        List<Finding> unswappable = inPlace.stream()
                .flatMap(
                        copy -> copy.columns().stream()
                                .filter(column -> OracleType.of(column).isLong())
                                .map(
                                        column -> Finding.failure(
                                                "In place",
                                                new ColumnName(copy.source().name(), column.name())
                                                        + " is a LONG, which the server cannot move between tables. Convert it to a LOB, or mask into another target.")))
                .toList();
        if (!unswappable.isEmpty()) {
            throw new Refusal(unswappable);
        }
        return ((OracleSource) source).snapshot(copies, !inPlace.isEmpty());
    }

    @Override
    public Transaction begin() {
        Session session = working();
        return new OracleTransaction(session, dialect, () -> charset(session));
    }

    private DatabaseCharset charset(Session session) {
        DatabaseCharset known = charset;
        if (known == null) {
            known = DatabaseCharset.read(session);
            charset = known;
        }
        return known;
    }

    /** A connection that has its share of the run's lock. */
    private Session working() {
        Session session = pool.borrow();
        OracleRunLock lock = held;
        try {
            if (lock != null && !lock.share(session)) {
                throw new DatabaseFailure(DatabaseFailure.Kind.TRANSIENT, "Another run has taken the target.");
            }
            return session;
        } catch (RuntimeException failure) {
            session.close();
            throw failure;
        }
    }

    @Override
    public void finish(List<TableCopy> copies, Carryover carryover, Consumer<String> warnings) {
        Set<TableName> tables = names(copies);
        try (Session session = working()) {
            new OracleCounters(session, copies, warnings).advance(carryover.counters());
            // A text index lags behind its table, and keeps the words of deleted rows.
            List<String> rebuilds = new ArrayList<>();
            session.each(DataDictionary.sql(DOMAIN_INDEXES), row -> {
                if (tables.contains(DataDictionary.table(row.getString(1)))) {
                    rebuilds.add("ALTER INDEX " + Sql.name(row.getString(2)) + " REBUILD"
                            + (row.getString(3) == null ? "" : " PARTITION " + Sql.name(row.getString(3))));
                }
            });
            rebuilds.forEach(session::execute);
            for (MaterializedView view : MaterializedView.reading(session, tables)) {
                session.execute(view.refresh());
                session.execute(OracleTransaction.gathering(DataDictionary.table(view.name())));
            }
            session.commit();
        }
    }

    /** What remains belongs to the whole database, and only its administrator can remove it. */
    @Override
    public void scrub(List<TableCopy> copies, Consumer<String> warnings) {
        Set<TableName> masked =
                names(copies.stream().filter(copy -> !copy.masked().isEmpty()).toList());
        if (masked.isEmpty()) {
            return;
        }
        warnings.accept(
                "If the target held clear rows before, their values can remain in its undo, redo, flashback logs, free blocks, recycle bin and history of statistics.");
        pool
                .with(session -> session.texts(
                        DataDictionary.sql("SELECT master FROM all_mview_logs WHERE log_owner = :schema")))
                .stream()
                .filter(table -> masked.contains(DataDictionary.table(table)))
                .forEach(table -> warnings.accept("The materialized view log of " + table
                        + " can keep replaced rows until all its readers have refreshed."));
    }

    private static Set<TableName> names(List<TableCopy> copies) {
        return copies.stream().map(copy -> copy.target().name()).collect(toSet());
    }

    /** An index gets its own degree back in a statement after the one that builds it. */
    @Override
    public boolean restoresInSteps(SetAside recorded) {
        return recorded.kind() == SetAside.Kind.INDEX
                && recorded.restore().size() > 1
                && recorded.restore().stream().anyMatch(Repeatable::marked);
    }
}
