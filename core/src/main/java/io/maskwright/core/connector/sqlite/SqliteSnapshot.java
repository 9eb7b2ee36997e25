package io.maskwright.core.connector.sqlite;

import io.maskwright.core.connector.Carryover;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.RowSearch;
import io.maskwright.core.connector.Snapshot;
import io.maskwright.core.connector.Split;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.jdbc.ForeignKeyCheck;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.TableName;
import java.sql.Connection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A read transaction. Where the connection also writes, its commits end that transaction, so each read checks that
 * nobody else has written since.
 */
final class SqliteSnapshot implements Snapshot {
    private final Session session;
    private final long version;

    SqliteSnapshot(Session session, List<TableCopy> copies) {
        this.session = session;
        Catalog now = SqliteCatalog.read(session);
        copies.forEach(copy -> copy.requireSameColumns(now));
        this.version = dataVersion();
    }

    @Override
    public List<Split> split(TableCopy copy, int count, @Nullable String key) {
        // Ranges of another column would each scan the whole table, and there is one reader in any case.
        Optional<String> rowKey = SqliteCatalog.rowKey(copy.source()).map(Sql::name);
        if (count <= 1 || rowKey.isEmpty()) {
            return List.of(Split.WHOLE);
        }
        String name = rowKey.get();
        String table = Sql.name(copy.source().name());
        List<String> even = evenBounds(name, table, count);
        if (!even.isEmpty()) {
            return Split.between(name, even, false);
        }
        long step = Math.max(1, (session.number("SELECT count(*) FROM " + table) + count - 1) / count);
        String next = "SELECT " + SqliteRowSearch.literalOf(name) + " FROM " + table + " WHERE ";
        List<String> bounds = new ArrayList<>();
        String after = Split.WHOLE.condition();
        while (bounds.size() < count - 1) {
            List<String> bound = session.texts(next + after + " ORDER BY " + name + " LIMIT 1 OFFSET " + step);
            if (bound.isEmpty()) {
                break;
            }
            bounds.add(bound.get(0));
            after = name + " >= " + bound.get(0);
        }
        return Split.between(name, bounds.stream().distinct().toList(), false);
    }

    /** Equal steps through a key of whole numbers, which spares a scan; empty if a step would find no row. */
    private List<String> evenBounds(String key, String table, int count) {
        String range = "(SELECT (SELECT min(" + key + ") FROM " + table + ") AS low, (SELECT max(" + key + ") FROM "
                + table + ") AS high)";
        List<Long> bounds = session.query(
                "WITH RECURSIVE part (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM part WHERE n < " + count + ")"
                        + " SELECT low + (high - low) / " + count + " * n FROM part, " + range
                        + " WHERE typeof(low) || typeof(high) || typeof(high - low) = 'integerintegerinteger'",
                row -> row.getLong(1));
        boolean dense = IntStream.range(1, bounds.size())
                .allMatch(at -> session.holds(
                        "SELECT EXISTS (SELECT 1 FROM " + table + " WHERE " + key + " >= ? AND " + key + " < ?)",
                        bounds.get(at - 1),
                        bounds.get(at)));
        return dense ? bounds.stream().limit(count - 1L).map(String::valueOf).toList() : List.of();
    }

    @Override
    public void read(TableCopy copy, Split split, Consumer<RowBatch> sink) {
        SqliteRows.read(session, copy, split, sink);
        if (!alive()) {
            throw new DatabaseFailure(
                    DatabaseFailure.Kind.TRANSIENT, "Another program wrote to the source while it was being read.");
        }
    }

    @Override
    public RowSearch search() {
        return new SqliteRowSearch(work -> work.apply(session));
    }

    @Override
    public Carryover carryover(List<TableCopy> copies) {
        return carryover(copies, table -> Stream.of(Split.WHOLE));
    }

    @Override
    public Carryover carryover(List<TableCopy> copies, Function<TableName, Stream<Split>> copied) {
        List<Carryover.Counter> counters = session.holds(
                        "SELECT EXISTS (SELECT 1 FROM sqlite_schema WHERE name = 'sqlite_sequence')")
                ? session.query(
                        "SELECT name, seq FROM sqlite_sequence",
                        row -> new Carryover.Counter(SqliteCatalog.name(row.getString(1)), null, row.getLong(2), true))
                : List.of();
        return new Carryover(counters, List.of(), ForeignKeyCheck.countInSource(session, copies, copied));
    }

    @Override
    public boolean alive() {
        return dataVersion() == version;
    }

    @Override
    public void close() {
        session.quietly(Connection::rollback);
    }

    private long dataVersion() {
        return session.number("PRAGMA data_version");
    }
}
