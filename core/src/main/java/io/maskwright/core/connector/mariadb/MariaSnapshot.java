package io.maskwright.core.connector.mariadb;

import io.maskwright.core.connector.Carryover;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.RowSearch;
import io.maskwright.core.connector.Snapshot;
import io.maskwright.core.connector.Split;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.jdbc.ForeignKeyCheck;
import io.maskwright.core.connector.jdbc.KeyRanges;
import io.maskwright.core.connector.jdbc.Lanes;
import io.maskwright.core.connector.jdbc.Pool;
import io.maskwright.core.connector.jdbc.ResultRows;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.TableSize;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A consistent read. The server cannot share one between connections without blocking writers, so several are used
 * only if nobody wrote while they were being opened.
 */
final class MariaSnapshot implements Snapshot {
    private static final String BEGIN = "START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY";

    private final MariaDialect dialect;
    private final Lanes lanes;
    private final Map<TableName, TableSize> sizes;

    /** No snapshot covers a table without transactions, so it counts only if it is the same after being read as before. */
    private final Map<TableName, String> checksums = new HashMap<>();

    private volatile boolean changed;

    private MariaSnapshot(MariaDialect dialect, Lanes lanes, List<TableCopy> copies) {
        this.dialect = dialect;
        this.lanes = lanes;
        this.sizes = lanes.use(MariaSource::sizes);
        Set<TableName> unguarded = lanes.use(MariaCatalog::withoutTransactions);
        copies.stream()
                .map(copy -> copy.source().name())
                .filter(unguarded::contains)
                .forEach(table -> checksums.put(table, checksum(table)));
    }

    static MariaSnapshot open(Pool pool, MariaDialect dialect, List<TableCopy> copies) {
        List<Session> sessions = new ArrayList<>(List.of(pool.borrow()));
        try {
            Session first = sessions.get(0);
            while (sessions.size() < pool.size() && quietAt(first).isPresent()) {
                sessions.add(pool.borrow());
            }
            Optional<String> before = quietAt(first);
            sessions.forEach(session -> session.execute(BEGIN));
            while (sessions.size() > 1 && (before.isEmpty() || !before.equals(quietAt(first)))) {
                sessions.remove(1).close();
            }
            // Reading a table keeps anyone from altering or truncating it until the transaction ends.
            copies.forEach(copy ->
                    first.texts("SELECT 1 FROM " + Sql.name(copy.source().name()) + " LIMIT 1"));
            Catalog now = MariaCatalog.read(first);
            copies.forEach(copy -> copy.requireSameColumns(now));
            return new MariaSnapshot(dialect, new Lanes(sessions), copies);
        } catch (RuntimeException failure) {
            sessions.forEach(Session::close);
            throw failure;
        }
    }

    /**
     * InnoDB's transaction counter, which moves whenever a writer starts or commits. Empty if a writer is at work, whose
     * commit could be numbered already but not yet visible, or if this user or server cannot tell.
     */
    private static Optional<String> quietAt(Session session) {
        return DatabaseFailure.ifAllowed(() ->
                        session.query("SHOW GLOBAL STATUS LIKE 'Innodb_max_trx_id'", row -> row.getString(2)).stream()
                                .findFirst()
                                .filter(unused ->
                                        session.query("SHOW ENGINE INNODB STATUS", row -> row.getString(3)).stream()
                                                .noneMatch(status -> status.contains("undo log entries")
                                                        || status.contains("truncated"))))
                .orElse(Optional.empty());
    }

    static void read(Session session, MariaDialect dialect, TableCopy copy, Split split, Consumer<RowBatch> sink) {
        ResultRows rows = new ResultRows(session, dialect, copy.columns());
        rows.read(
                rows.select(column -> MariaDialect.travelsRaw(copy, column)
                                        && !"UTF-8".equals(column.type().charset())
                                ? "CAST(" + Sql.name(column.name()) + " AS BINARY)"
                                : dialect.expression(column))
                        + MariaCatalog.allRows(copy.source()) + " WHERE " + split.condition(),
                copy.batchBytes(),
                sink);
        // The server gives NULL, with a warning, for a converted value that outgrows its packet.
        if (session.query("SHOW WARNINGS", row -> row.getInt(2)).contains(1301)) {
            throw new DatabaseFailure(
                    DatabaseFailure.Kind.OTHER,
                    "A value is larger than the source's max_allowed_packet. Raise that setting.");
        }
    }

    @Override
    public List<Split> split(TableCopy copy, int count, @Nullable String key) {
        Table table = copy.source();
        long rows = sizes.getOrDefault(table.name(), TableSize.EMPTY).rows();
        return Optional.ofNullable(key)
                .flatMap(table::column)
                .filter(KeyRanges::usable)
                .or(() -> KeyRanges.naturalKey(table))
                .filter(column -> count > 1 && !checksums.containsKey(table.name()))
                .map(column -> lanes.use(session -> new KeyRanges(session, dialect, MariaCatalog.allRows(table), column)
                        .split(
                                count,
                                // The estimate for a table that has just been filled can be far too low.
                                rows > 100_000
                                        ? rows
                                        : session.number("SELECT COUNT(*) FROM " + MariaCatalog.allRows(table)))))
                .orElse(List.of(Split.WHOLE));
    }

    @Override
    public void read(TableCopy copy, Split split, Consumer<RowBatch> sink) {
        readEach(copy, Stream.of(split), sink);
    }

    @Override
    public void readEach(TableCopy copy, Stream<Split> splits, Consumer<RowBatch> sink) {
        splits.forEach(split -> lanes.use(session -> {
            read(session, dialect, copy, split, sink);
            return true;
        }));
        TableName table = copy.source().name();
        if (checksums.containsKey(table) && !checksum(table).equals(checksums.get(table))) {
            changed = true;
            throw new DatabaseFailure(
                    DatabaseFailure.Kind.TRANSIENT,
                    "It changed during the run, and its engine has no snapshots. Stop its writers.");
        }
    }

    private String checksum(TableName table) {
        return lanes.use(
                session -> session.query("CHECKSUM TABLE " + Sql.name(table), row -> String.valueOf(row.getString(2)))
                        .get(0));
    }

    @Override
    public RowSearch search() {
        return new MariaRowSearch(lanes::use, dialect);
    }

    @Override
    public Carryover carryover(List<TableCopy> copies) {
        return carryover(copies, table -> Stream.of(Split.WHOLE));
    }

    @Override
    public Carryover carryover(List<TableCopy> copies, Function<TableName, Stream<Split>> copied) {
        return lanes.use(session -> new Carryover(
                MariaCounters.read(session), List.of(), ForeignKeyCheck.countInSource(session, copies, copied)));
    }

    @Override
    public boolean alive() {
        return !changed && lanes.alive();
    }

    @Override
    public void close() {
        lanes.close();
    }
}
