package io.maskwright.core.connector.postgresql;

import io.maskwright.core.connector.Split;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.jdbc.JdbcTransaction;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

final class PostgresTransaction extends JdbcTransaction {
    private record Traits(TableName table, boolean partitioned, boolean hidesRows) {
        String rows() {
            return (partitioned ? "" : "ONLY ") + Sql.name(table);
        }
    }

    PostgresTransaction(Session session) {
        super(session);
    }

    @Override
    public List<String> execute(List<String> statements) {
        return session.execute(String.join("\n;", statements)).stream()
                .filter(warning -> StructureScript.LEFT_OUT.equals(warning.getSQLState()))
                .map(warning -> String.valueOf(warning.getMessage()))
                .toList();
    }

    @Override
    public Loader load(TableCopy copy, TableName into, int unit) {
        return new CopyLoader(session, copy, into);
    }

    @Override
    public void empty(TableName table) {
        session.execute("TRUNCATE " + traits(table).rows());
    }

    @Override
    public long count(TableName table) {
        Traits traits = traits(table);
        return seeingEveryRow(traits, () -> session.number("SELECT count(*) FROM " + traits.rows()));
    }

    @Override
    public void settle(TableCopy copy) {
        for (String name : copy.rebuilt()) {
            session.execute("UPDATE " + CopyReader.rowsOf(copy.target()) + " SET " + Sql.name(name) + " = "
                    + copy.source().column(name).orElseThrow().expression() + " WHERE " + Sql.name(name)
                    + " IS NOT NULL");
        }
        session.execute("ANALYZE " + Sql.name(copy.target().name()));
    }

    @Override
    public void createShadow(TableCopy copy, TableName shadow) {
        drop(shadow);
        session.execute("CREATE TABLE " + Sql.name(shadow) + " WITH (autovacuum_enabled = false) AS SELECT "
                + Sql.names(copy.columnNames()) + " FROM " + CopyReader.rowsOf(copy.target()) + " WITH NO DATA");
    }

    @Override
    public void lock(TableName table) {
        session.execute("LOCK TABLE " + traits(table).rows() + " IN ACCESS EXCLUSIVE MODE");
    }

    @Override
    public void read(TableCopy copy, Split split, Consumer<RowBatch> sink) {
        // The snapshot read under these, and they decide the order of rows and the spelling of some values.
        session.execute("SET LOCAL max_parallel_workers_per_gather = 0; SET LOCAL search_path = ''");
        seeingEveryRow(traits(copy.source().name()), () -> {
            CopyReader.read(session, copy, split, sink);
            return true;
        });
        session.execute("SET LOCAL search_path TO DEFAULT");
    }

    @Override
    public void replaceRows(TableCopy copy, TableName shadow) {
        empty(copy.target().name());
        String columns = Sql.names(copy.columnNames());
        session.execute(
                "INSERT INTO " + Sql.name(copy.target().name()) + (columns.isEmpty() ? "" : " (" + columns + ")")
                        + " OVERRIDING SYSTEM VALUE SELECT " + columns + " FROM " + Sql.name(shadow));
    }

    @Override
    public void commitDurably() {
        session.execute("SET LOCAL synchronous_commit = local; SELECT pg_catalog.txid_current()");
        commit();
    }

    private Traits traits(TableName table) {
        return session.query(
                        "SELECT relkind = 'p', pg_catalog.row_security_active(oid) FROM pg_catalog.pg_class WHERE oid = ?::regclass",
                        row -> new Traits(table, row.getBoolean(1), row.getBoolean(2)),
                        Sql.name(table))
                .get(0);
    }

    /** A finished table has its forced row security back, which its owner may lift within a transaction. */
    private <T> T seeingEveryRow(Traits traits, Supplier<T> reading) {
        if (!traits.hidesRows()) {
            return reading.get();
        }
        TableName table = traits.table();
        session.execute("ALTER TABLE " + Sql.name(table) + " NO FORCE ROW LEVEL SECURITY");
        T result = reading.get();
        session.execute("ALTER TABLE " + Sql.name(table) + " FORCE ROW LEVEL SECURITY");
        return result;
    }
}
