package io.maskwright.core.connector.sqlserver;

import io.maskwright.core.connector.Split;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.jdbc.JdbcTransaction;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.job.Job;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.TableName;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

final class SqlServerTransaction extends JdbcTransaction {
    /** Starts the messages that our own statements print for the user. */
    static final String NOTE = "Maskwright: ";

    private final SqlServerDialect dialect;
    private final Job.BulkCopy bulkCopy;

    SqlServerTransaction(Session session, SqlServerDialect dialect, Job.BulkCopy bulkCopy) {
        super(session);
        this.dialect = dialect;
        this.bulkCopy = bulkCopy;
    }

    @Override
    public List<String> execute(List<String> statements) {
        List<String> notes = new ArrayList<>();
        for (String sql : statements) {
            session.execute(sql).stream()
                    .map(warning -> String.valueOf(warning.getMessage()))
                    .filter(text -> text.startsWith(NOTE))
                    .forEach(text -> notes.add(text.substring(NOTE.length())));
        }
        return notes;
    }

    /** Inside EXEC, a statement's USE and SET end with it. An error that follows a result shows only once that is passed. */
    @Override
    public void executeAsWritten(List<String> statements) {
        statements.forEach(sql -> session.run(sql, connection -> {
            try (Statement statement = connection.createStatement()) {
                boolean results = statement.execute(Tsql.exec(sql));
                while (results || statement.getUpdateCount() != -1) {
                    results = statement.getMoreResults();
                }
            }
        }));
    }

    @Override
    public Loader load(TableCopy copy, TableName into, int unit) {
        return new SqlServerLoader(session, copy, into, bulkCopy);
    }

    @Override
    public void empty(TableName table) {
        String id = Tsql.objectId(table);
        boolean pinned =
                session.holds("SELECT CASE WHEN EXISTS (SELECT 1 FROM sys.foreign_keys WHERE referenced_object_id = "
                        + id + ") OR EXISTS (SELECT 1" + SqlServerObstacles.FROM_INDEXED_VIEWS
                        + " AND d.referenced_id = " + id + ") THEN 1 ELSE 0 END");
        session.execute((pinned ? "DELETE FROM " : "TRUNCATE TABLE ") + Sql.name(table));
    }

    @Override
    public long count(TableName table) {
        return SqlServerDatabase.count(session, table);
    }

    /** Histograms quote values, so this also replaces those of the rows that were here before. */
    @Override
    public void settle(TableCopy copy) {
        session.execute("UPDATE STATISTICS " + Sql.name(copy.target().name()));
    }

    @Override
    public void createShadow(TableCopy copy, TableName shadow) {
        drop(shadow);
        session.execute("CREATE TABLE " + Sql.name(shadow) + declaredColumns(copy, " NULL"));
    }

    @Override
    public void lock(TableName table) {
        session.texts("SELECT TOP (1) 1 FROM " + Sql.name(table) + " WITH (TABLOCKX, HOLDLOCK)");
    }

    @Override
    public void read(TableCopy copy, Split split, Consumer<RowBatch> sink) {
        SqlServerSnapshot.read(session, dialect, copy, split, sink);
    }

    /** Inside EXEC, IDENTITY_INSERT ends with the statement even if that fails. */
    @Override
    public void replaceRows(TableCopy copy, TableName shadow) {
        TableName table = copy.target().name();
        String columns = Sql.names(copy.columnNames());
        boolean identity = session.holds("SELECT OBJECTPROPERTY(" + Tsql.objectId(table) + ", 'TableHasIdentity')");
        empty(table);
        session.execute(Tsql.exec(
                (identity ? "SET IDENTITY_INSERT " + Sql.name(table) + " ON; " : "") + "INSERT INTO " + Sql.name(table)
                        + " WITH (TABLOCK) (" + columns + ") SELECT " + columns + " FROM " + Sql.name(shadow)));
    }

    @Override
    protected void createStore(TableName store) {
        session.execute("IF " + Tsql.objectId(store) + " IS NULL CREATE TABLE " + Sql.name(store)
                + storeColumns("NVARCHAR", "NVARCHAR(MAX)"));
    }

    @Override
    public void commitDurably() {
        commit();
        session.outsideTransaction(
                () -> session.execute(
                        "IF EXISTS (SELECT 1 FROM sys.databases WHERE name = DB_NAME() AND delayed_durability = 2) EXEC sys.sp_flush_log"));
    }
}
