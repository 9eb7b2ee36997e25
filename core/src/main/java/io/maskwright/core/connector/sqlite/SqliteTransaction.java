package io.maskwright.core.connector.sqlite;

import io.maskwright.core.connector.Split;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.jdbc.JdbcTransaction;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.TableName;
import java.sql.Connection;
import java.sql.Statement;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

final class SqliteTransaction extends JdbcTransaction {
    SqliteTransaction(Session session) {
        super(session);
    }

    @Override
    public List<String> execute(List<String> statements) {
        for (String sql : statements) {
            // Unlike execute, this runs every statement of a text that holds several.
            session.run(sql, connection -> {
                try (Statement statement = connection.createStatement()) {
                    statement.executeUpdate(sql);
                }
            });
        }
        return List.of();
    }

    @Override
    public Loader load(TableCopy copy, TableName into, int unit) {
        return new SqliteLoader(
                session, into, into.equals(copy.target().name()) ? copy.columnNames() : shadowColumns(copy));
    }

    @Override
    public void empty(TableName table) {
        Ddl ddl = session.query(
                        "SELECT sql FROM sqlite_schema WHERE type = 'table' AND name = ?",
                        row -> new Ddl("table", table.name(), table.name(), row.getString(1)),
                        table.name())
                .get(0);
        if (ddl.module().equals("fts5") && ddl.option("content").isPresent()) {
            FullText.command(session, table.name(), "delete-all");
            return;
        }
        session.execute("DELETE FROM " + Sql.name(table));
        if (ddl.fullText()) {
            // The words of deleted rows would stay in the index.
            FullText.command(session, table.name(), "rebuild");
        }
    }

    @Override
    public long count(TableName table) {
        return session.number("SELECT count(*) FROM " + Sql.name(table));
    }

    /** {@link SqliteTarget#finish} gathers the statistics. */
    @Override
    public void settle(TableCopy copy) {}

    @Override
    public void createShadow(TableCopy copy, TableName shadow) {
        drop(shadow);
        session.execute("CREATE TABLE " + Sql.name(shadow) + " (" + Sql.names(shadowColumns(copy)) + ")");
    }

    @Override
    public void lock(TableName table) {
        // A write that changes nothing still takes the file's write lock.
        session.execute("DELETE FROM " + Sql.name(table) + " WHERE 0");
    }

    @Override
    public void read(TableCopy copy, Split split, Consumer<RowBatch> sink) {
        SqliteRows.read(session, copy, split, sink);
    }

    @Override
    public void replaceRows(TableCopy copy, TableName shadow) {
        empty(copy.target().name());
        session.execute("INSERT OR FAIL INTO " + Sql.name(copy.target().name()) + " (" + Sql.names(copy.columnNames())
                + ") SELECT * FROM " + Sql.name(shadow));
    }

    @Override
    public void commitDurably() {
        commit();
    }

    /** The connection outlives the transaction. After some errors SQLite has rolled back already, and needs a new BEGIN. */
    @Override
    public void close() {
        if (!session.quietly(Connection::rollback)) {
            session.quietly(connection -> {
                try (Statement statement = connection.createStatement()) {
                    statement.execute("BEGIN");
                }
            });
        }
    }

    /** Columns without a type keep every value as it is given, and no name can clash with the rowid. */
    private static List<String> shadowColumns(TableCopy copy) {
        return IntStream.range(0, copy.columns().size())
                .mapToObj(position -> "c" + position)
                .toList();
    }
}
