package io.maskwright.core.connector.mariadb;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Split;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.jdbc.DriverSettings;
import io.maskwright.core.connector.jdbc.JdbcTransaction;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.function.Consumer;

final class MariaTransaction extends JdbcTransaction {
    private final MariaDialect dialect;
    private final MariaErrors errors;

    MariaTransaction(Session session, MariaDialect dialect, Access access) {
        super(session);
        this.dialect = dialect;
        this.errors = new MariaErrors(access);
    }

    @Override
    public List<String> execute(List<String> statements) {
        boolean ownMode = false;
        for (String sql : statements) {
            try {
                session.execute(sql);
            } finally {
                // A stored program's mode holds for the one statement that follows it.
                if (ownMode) {
                    session.quietly(connection -> DriverSettings.setUp(connection, List.of(MariaDialect.USUAL_MODE)));
                }
            }
            ownMode = sql.startsWith("SET SESSION sql_mode");
        }
        return List.of();
    }

    /** The job's own statements are read as the server's other users' are, and its foreign keys are enforced. */
    @Override
    public void executeAsWritten(List<String> statements) {
        session.execute("SET SESSION sql_mode = DEFAULT, foreign_key_checks = 1");
        try {
            statements.forEach(session::execute);
        } finally {
            session.quietly(connection ->
                    DriverSettings.setUp(connection, List.of(MariaDialect.USUAL_MODE + ", foreign_key_checks = 0")));
        }
    }

    @Override
    public Loader load(TableCopy copy, TableName into, int unit) {
        return new MariaLoader(session, errors, copy, into);
    }

    @Override
    public void empty(TableName table) {
        if (versioned(table)) {
            delete(table);
            purge(table);
        } else {
            session.execute("TRUNCATE TABLE " + Sql.name(table));
        }
    }

    @Override
    public long count(TableName table) {
        return session.number(
                "SELECT COUNT(*) FROM " + Sql.name(table) + (versioned(table) ? " FOR SYSTEM_TIME ALL" : ""));
    }

    @Override
    public void settle(TableCopy copy) {
        session.execute("ANALYZE TABLE " + Sql.name(copy.target().name()));
    }

    @Override
    public void createShadow(TableCopy copy, TableName shadow) {
        drop(shadow);
        session.execute("CREATE TABLE " + Sql.name(shadow) + declaredColumns(copy, " NULL") + " ENGINE = InnoDB");
    }

    /** Under REPEATABLE READ this also locks the gaps, so no row can be added. */
    @Override
    public void lock(TableName table) {
        session.number("SELECT COUNT(*) FROM " + Sql.name(table) + " FOR UPDATE");
    }

    @Override
    public void read(TableCopy copy, Split split, Consumer<RowBatch> sink) {
        MariaSnapshot.read(session, dialect, copy, split, sink);
    }

    /** TRUNCATE would commit. */
    @Override
    public void replaceRows(TableCopy copy, TableName shadow) {
        String columns = Sql.names(copy.columnNames());
        delete(copy.target().name());
        session.execute("INSERT INTO " + Sql.name(copy.target().name()) + " (" + columns + ") SELECT " + columns
                + " FROM " + Sql.name(shadow));
    }

    @Override
    public void purge(TableName table) {
        session.execute("ALTER TABLE " + Sql.name(table) + " FORCE");
    }

    @Override
    protected void createStore(TableName store) {
        session.execute("CREATE TABLE IF NOT EXISTS " + Sql.name(store) + storeColumns("VARCHAR", "LONGTEXT")
                + " ENGINE = InnoDB CHARACTER SET utf8mb4");
    }

    @Override
    public void commitDurably() {
        commit();
    }

    private void delete(TableName table) {
        session.execute("DELETE FROM " + Sql.name(table));
        if (versioned(table)) {
            session.execute("DELETE HISTORY FROM " + Sql.name(table));
        }
    }

    private boolean versioned(TableName table) {
        return session.texts(
                        "SELECT table_type FROM information_schema.tables WHERE table_schema = DATABASE() AND table_name = ?",
                        table.name())
                .contains("SYSTEM VERSIONED");
    }
}
