package io.maskwright.core.connector.oracle;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Split;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.jdbc.JdbcTransaction;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

final class OracleTransaction extends JdbcTransaction {
    private static final int NO_SUCH_TABLE = 942;
    private static final int NAME_TAKEN = 955;

    /** What follows MOVE for each segment of a table. UPDATE INDEXES leaves none unusable if the run is killed. */
    private static final String SEGMENTS = """
            SELECT DECODE(t.iot_type, NULL, ' UPDATE INDEXES') FROM all_tables t WHERE t.owner = :schema AND t.table_name = ? AND t.partitioned = 'NO'
            UNION ALL SELECT ' PARTITION "' || partition_name || '" UPDATE INDEXES' FROM all_tab_partitions
            WHERE table_owner = :schema AND table_name = ? AND composite = 'NO'
            UNION ALL SELECT ' SUBPARTITION "' || subpartition_name || '" UPDATE INDEXES' FROM all_tab_subpartitions
            WHERE table_owner = :schema AND table_name = ?""";

    private final OracleDialect dialect;
    private final Supplier<DatabaseCharset> charset;

    OracleTransaction(Session session, OracleDialect dialect, Supplier<DatabaseCharset> charset) {
        super(session);
        this.dialect = dialect;
        this.charset = charset;
    }

    /** Locked statistics are replaced too, since they quote the old values. */
    static String gathering(TableName table) {
        return DataDictionary.sql("BEGIN DBMS_STATS.GATHER_TABLE_STATS(ownname => '\"' || :schema || '\"', tabname => ")
                + Sql.text(Sql.name(table)) + ", force => TRUE); END;";
    }

    @Override
    public List<String> execute(List<String> statements) {
        statements.forEach(statement -> Repeatable.run(session, statement));
        return List.of();
    }

    @Override
    public Loader load(TableCopy copy, TableName into, int unit) {
        return new OracleLoader(session, charset.get(), copy, into);
    }

    @Override
    public void empty(TableName table) {
        session.execute("TRUNCATE TABLE " + Sql.name(table));
    }

    @Override
    public long count(TableName table) {
        return session.number("SELECT COUNT(*) FROM " + Sql.name(table));
    }

    @Override
    public void settle(TableCopy copy) {
        session.execute(gathering(copy.target().name()));
    }

    /** Even a disabled foreign key would keep its parent from being dropped. */
    @Override
    public void drop(TableName table) {
        Repeatable.succeeds(
                session, "DROP TABLE " + Sql.name(table) + " CASCADE CONSTRAINTS PURGE", Set.of(NO_SUCH_TABLE));
    }

    @Override
    public void createShadow(TableCopy copy, TableName shadow) {
        drop(shadow);
        session.execute("CREATE TABLE " + Sql.name(shadow) + declaredColumns(copy, ""));
    }

    @Override
    public void lock(TableName table) {
        session.execute("LOCK TABLE " + Sql.name(table) + " IN EXCLUSIVE MODE WAIT " + Access.LOCK_WAIT.toSeconds());
    }

    @Override
    public void read(TableCopy copy, Split split, Consumer<RowBatch> sink) {
        OracleSnapshot.read(session, dialect, copy, Sql.name(copy.source().name()), split, true, sink);
    }

    /** Its digest does not depend on the order, which spares a sort. */
    @Override
    public void readLoaded(TableCopy copy, List<Column> columns, Consumer<RowBatch> sink) {
        OracleSnapshot.read(
                session, dialect, copy.readBack(columns), Sql.name(copy.target().name()), Split.WHOLE, false, sink);
    }

    /** TRUNCATE would commit. */
    @Override
    public void replaceRows(TableCopy copy, TableName shadow) {
        String table = Sql.name(copy.target().name());
        String columns = Sql.names(copy.columnNames());
        session.execute("DELETE FROM " + table);
        session.execute("INSERT INTO " + table + " (" + columns + ") SELECT " + columns + " FROM " + Sql.name(shadow));
    }

    @Override
    public void purge(TableName table) {
        session.query(
                        DataDictionary.sql(SEGMENTS),
                        row -> requireNonNullElse(row.getString(1), ""),
                        table.name(),
                        table.name(),
                        table.name())
                .forEach(segment -> session.execute("ALTER TABLE " + Sql.name(table) + " MOVE" + segment));
    }

    @Override
    protected void createStore(TableName store) {
        Repeatable.succeeds(
                session, "CREATE TABLE " + Sql.name(store) + storeColumns("VARCHAR2", "CLOB"), Set.of(NAME_TAKEN));
    }

    /** The database's own setting may let a commit return before its redo is written. */
    @Override
    public void commitDurably() {
        session.execute("COMMIT WRITE IMMEDIATE WAIT");
    }
}
