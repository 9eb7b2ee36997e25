package io.maskwright.core.connector.sqlserver;

import io.maskwright.core.connector.Carryover;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.RowSearch;
import io.maskwright.core.connector.Snapshot;
import io.maskwright.core.connector.Split;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.jdbc.KeyRanges;
import io.maskwright.core.connector.jdbc.Lanes;
import io.maskwright.core.connector.jdbc.Pool;
import io.maskwright.core.connector.jdbc.ResultRows;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.Constraint;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.TableSize;
import io.maskwright.core.schema.ValueKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A consistent read, on as many connections as its {@link Consistency} allows. */
final class SqlServerSnapshot implements Snapshot {
    private static final String TRANSACTION = "SELECT CURRENT_TRANSACTION_ID()";

    private final SqlServerDialect dialect;
    private final Lanes lanes;
    private final Map<TableName, TableSize> sizes;

    /** An error ends a transaction, and the next query would start another in silence, with a later view. */
    private final @Nullable Long transaction;

    private volatile boolean failed;

    private SqlServerSnapshot(
            SqlServerDialect dialect, Lanes lanes, Map<TableName, TableSize> sizes, @Nullable Long transaction) {
        this.dialect = dialect;
        this.lanes = lanes;
        this.sizes = sizes;
        this.transaction = transaction;
    }

    static SqlServerSnapshot open(
            Pool pool, SqlServerDialect dialect, Consistency consistency, List<TableCopy> copies) {
        boolean versions = consistency == Consistency.ROW_VERSIONS;
        Map<TableName, TableSize> sizes = pool.with(SqlServerSource::sizes);
        List<Session> sessions = new ArrayList<>();
        try {
            while (sessions.size() < (versions ? 1 : pool.size())) {
                Session session = pool.borrow();
                sessions.add(session);
                session.execute("SET TRANSACTION ISOLATION LEVEL " + (versions ? "SNAPSHOT" : "READ COMMITTED"));
            }
            Session first = sessions.get(0);
            // The view begins with the first read of a table.
            copies.stream()
                    .limit(1)
                    .forEach(copy -> first.texts(
                            "SELECT TOP (1) 1 FROM " + Sql.name(copy.source().name())));
            Catalog now = SqlServerCatalog.read(first);
            copies.forEach(copy -> copy.requireSameColumns(now));
            copies.forEach(copy -> requireMaskedResults(copy, now));
            return new SqlServerSnapshot(
                    dialect, new Lanes(sessions), sizes, versions ? first.number(TRANSACTION) : null);
        } catch (RuntimeException failure) {
            sessions.forEach(Session::close);
            throw failure;
        }
    }

    /** Only reads, in splits that another process has made. */
    static SqlServerSnapshot ofStill(Pool pool, SqlServerDialect dialect) {
        return new SqlServerSnapshot(dialect, new Lanes(List.of(pool.borrow())), Map.of(), null);
    }

    /** A history table stores what its current table computes, so such a column would keep the clear values of its inputs. */
    private static void requireMaskedResults(TableCopy history, Catalog catalog) {
        List<String> clear = history.source().inherits().stream()
                .flatMap(current -> catalog.table(current).stream())
                .flatMap(current -> current.columns().stream())
                .filter(column -> history.masked().stream()
                        .anyMatch(input ->
                                String.valueOf(column.expression()).contains("[" + input.replace("]", "]]") + "]")))
                .map(Column::name)
                .filter(name -> history.columnNames().contains(name)
                        && !history.masked().contains(name))
                .toList();
        if (!clear.isEmpty()) {
            throw new Refusal(
                    "Masks",
                    "The history table " + history.source().name() + " stores " + String.join(", ", clear)
                            + ", computed from masked columns. Give each a mask of its own in that table.");
        }
    }

    /** Rows come in the order of a key or, without one, as one thread finds them in the table itself. */
    static void read(Session session, SqlServerDialect dialect, TableCopy copy, Split split, Consumer<RowBatch> sink) {
        Optional<Constraint> key = copy.source().constraints().stream()
                .filter(constraint -> constraint.unique() && constraint.condition() == null)
                .min(Comparator.comparing(Constraint::type));
        ResultRows rows = new ResultRows(session, dialect, copy.columns());
        String where = " WHERE " + split.condition();
        rows.read(
                rows.select(dialect::expression)
                        + Sql.name(copy.source().name())
                        + key.map(found -> where + " ORDER BY " + Sql.names(found.columns()))
                                .orElse(" WITH (INDEX(0))" + where + " OPTION (MAXDOP 1)"),
                copy.batchBytes(),
                sink);
    }

    @Override
    public List<Split> split(TableCopy copy, int count, @Nullable String key) {
        Table table = copy.source();
        long rows = sizes.getOrDefault(table.name(), TableSize.EMPTY).rows();
        return Optional.ofNullable(key)
                .flatMap(table::column)
                .filter(SqlServerSnapshot::splittable)
                .or(() -> KeyRanges.naturalKey(table))
                .filter(column -> count > 1)
                .map(column -> use(
                        session -> new KeyRanges(session, dialect, Sql.name(table.name()), column).split(count, rows)))
                .orElse(List.of(Split.WHOLE));
    }

    @Override
    public void read(TableCopy copy, Split split, Consumer<RowBatch> sink) {
        use(session -> {
            read(session, dialect, copy, split, sink);
            return true;
        });
    }

    @Override
    public RowSearch search() {
        return new SqlServerRowSearch(this::use, dialect);
    }

    @Override
    public Carryover carryover(List<TableCopy> copies) {
        return use(session -> new Carryover(SqlServerCounters.read(session), List.of(), List.of()));
    }

    @Override
    public boolean alive() {
        return !failed && lanes.alive() && (transaction == null || lanes.use(this::sameView));
    }

    @Override
    public void close() {
        failed = true;
        lanes.close();
    }

    /** Unbounded text cannot be compared, or not with a literal of its own type. */
    private static boolean splittable(Column column) {
        return KeyRanges.usable(column)
                && (column.type().kind() != ValueKind.TEXT || column.type().maxLength() != ColumnType.UNLIMITED);
    }

    private <T> T use(Function<Session, T> work) {
        return lanes.use(session -> {
            if (!sameView(session)) {
                failed = true;
                throw new DatabaseFailure(DatabaseFailure.Kind.TRANSIENT, "The source's snapshot was lost.");
            }
            return work.apply(session);
        });
    }

    private boolean sameView(Session session) {
        return transaction == null || transaction == session.number(TRANSACTION);
    }
}
