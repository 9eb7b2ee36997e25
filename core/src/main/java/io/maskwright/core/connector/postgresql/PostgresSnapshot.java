package io.maskwright.core.connector.postgresql;

import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.Carryover;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.RowSearch;
import io.maskwright.core.connector.Snapshot;
import io.maskwright.core.connector.Split;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.jdbc.Pool;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Table;
import java.sql.Statement;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An exported snapshot, and the connections that share it. The exporting one reads too, so one connection is enough. */
final class PostgresSnapshot implements Snapshot {
    private static final int FIRST_VERSION_WITH_TID_RANGE_SCANS = 14;
    private static final String BEGIN = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY";

    /** A failed read goes back here, since a plain rollback would end the snapshot. */
    private static final String MARK = "SAVEPOINT reading";

    private static final String BACK_TO_MARK = "ROLLBACK TO " + MARK;

    private static final String BLOCKS =
            Oids.WITH_PARTITIONS + "SELECT pg_relation_size(oid) / current_setting('block_size')::int FROM member";

    private final Pool pool;
    private final int version;
    private final Session exporter;
    private final String id;
    private final Deque<Session> idle = new java.util.concurrent.ConcurrentLinkedDeque<>();
    private volatile boolean lost;

    private PostgresSnapshot(Pool pool, int version, Session exporter, String id) {
        this.pool = pool;
        this.version = version;
        this.exporter = exporter;
        this.id = id;
        idle.add(exporter);
    }

    static PostgresSnapshot open(Pool pool, int version, List<TableCopy> copies) {
        Session session = pool.borrow();
        try {
            session.execute(BEGIN);
            if (!copies.isEmpty()) {
                // Locked before the snapshot is taken: a table that is truncated later would look empty to it.
                session.execute(copies.stream()
                        .map(copy -> CopyReader.rowsOf(copy.source()))
                        .collect(joining(", ", "LOCK TABLE ", " IN ACCESS SHARE MODE")));
            }
            String id = session.texts("SELECT pg_catalog.pg_export_snapshot()").get(0);
            Catalog now = PostgresCatalog.read(session);
            copies.forEach(copy -> copy.requireSameColumns(now));
            session.execute(MARK);
            return new PostgresSnapshot(pool, version, session, id);
        } catch (RuntimeException failure) {
            session.close();
            throw failure;
        }
    }

    /** Its first connection stands in for the exporter, which is another process's. */
    static PostgresSnapshot ofAnother(Pool pool, int version, String id) {
        return new PostgresSnapshot(pool, version, imported(pool.borrow(), id), id);
    }

    String id() {
        return id;
    }

    @Override
    public List<Split> split(TableCopy copy, int count, @Nullable String key) {
        if (count <= 1 || (key == null && version < FIRST_VERSION_WITH_TID_RANGE_SCANS)) {
            return List.of(Split.WHOLE);
        }
        return use(session -> key == null
                ? splitByBlocks(session, copy.source(), count)
                : splitByKey(session, copy.source(), count, key));
    }

    /** A range of block numbers spans every partition, so only the parent's privileges are needed. */
    private static List<Split> splitByBlocks(Session session, Table table, int count) {
        List<Long> blocks = session.query(BLOCKS, row -> row.getLong(1), Oids.parameter(List.of(table.name())));
        long total = blocks.stream().mapToLong(Long::longValue).sum();
        List<String> bounds = IntStream.range(1, count)
                .mapToLong(part -> firstBlockPast(blocks, total * part / count))
                .filter(block -> block > 0)
                .distinct()
                .mapToObj(block -> "'(" + block + ",0)'::pg_catalog.tid")
                .toList();
        return Split.between("ctid", bounds, false);
    }

    /** The lowest block number below which the partitions together have {@code wanted} blocks. */
    private static long firstBlockPast(List<Long> blocks, long wanted) {
        long low = 0;
        long high = wanted;
        while (low < high) {
            long middle = (low + high) >>> 1;
            if (blocks.stream().mapToLong(size -> Math.min(size, middle)).sum() < wanted) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private static List<Split> splitByKey(Session session, Table table, int count, String key) {
        String name = Sql.name(key);
        // Ordered by the very operator that the ranges use: for citext it is not the type's own, and they would
        // overlap.
        List<String> bounds = session.texts(
                "SELECT quote_literal(bound) FROM (SELECT DISTINCT unnest(percentile_disc(ARRAY(SELECT part / "
                        + count + ".0::float8 FROM generate_series(1, " + (count - 1)
                        + ") part)) WITHIN GROUP (ORDER BY " + name + ")) AS bound FROM "
                        + CopyReader.rowsOf(table) + ") bounds WHERE bound IS NOT NULL ORDER BY bound USING <");
        return Split.between(name, bounds, true);
    }

    @Override
    public void read(TableCopy copy, Split split, Consumer<RowBatch> sink) {
        use(session -> {
            CopyReader.read(session, copy, split, sink);
            return true;
        });
    }

    @Override
    public RowSearch search() {
        return new PostgresRowSearch(this::use, BACK_TO_MARK);
    }

    @Override
    public Carryover carryover(List<TableCopy> copies) {
        return use(session -> new Carryover(
                Sequences.read(session),
                session.query(
                        "SELECT schemaname AS nspname, matviewname AS relname FROM pg_matviews WHERE ispopulated",
                        Oids::name),
                List.of()));
    }

    @Override
    public boolean alive() {
        // Connections that died while idle would each cost the next attempt a failure.
        for (Session session : List.copyOf(idle)) {
            if (idle.remove(session)) {
                recover(session);
            }
        }
        return !lost;
    }

    @Override
    public void close() {
        lost = true;
        for (Session session = idle.poll(); session != null; session = idle.poll()) {
            session.close();
        }
    }

    private <T> T use(Function<Session, T> work) {
        Session session = requireNonNullElseGet(idle.poll(), this::join);
        try {
            T result = work.apply(session);
            idle.add(session);
            return result;
        } catch (RuntimeException | Error failure) {
            recover(session);
            throw failure;
        }
    }

    private void recover(Session session) {
        boolean usable = session.quietly(connection -> {
            try (Statement statement = connection.createStatement()) {
                statement.execute(BACK_TO_MARK);
            }
        });
        if (usable) {
            idle.add(session);
        } else {
            lost |= session.equals(exporter);
            session.close();
        }
    }

    private Session join() {
        Session session = pool.borrow();
        try {
            return imported(session, id);
        } catch (DatabaseFailure failure) {
            lost = true;
            throw failure;
        }
    }

    private static Session imported(Session session, String id) {
        try {
            session.execute(
                    BEGIN + "; SET TRANSACTION SNAPSHOT " + Sql.text(id) + "; SET LOCAL search_path = ''; " + MARK);
            return session;
        } catch (DatabaseFailure failure) {
            session.close();
            throw new DatabaseFailure(DatabaseFailure.Kind.TRANSIENT, "The snapshot of the source was lost.");
        }
    }
}
