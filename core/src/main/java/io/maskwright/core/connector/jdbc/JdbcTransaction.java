package io.maskwright.core.connector.jdbc;

import io.maskwright.core.connector.Records;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.schema.TableName;

/** The parts of a transaction that are the same in every SQL database. */
public abstract class JdbcTransaction implements Transaction {
    protected final Session session;

    protected JdbcTransaction(Session session) {
        this.session = session;
    }

    @Override
    public void drop(TableName table) {
        session.execute("DROP TABLE IF EXISTS " + Sql.name(table));
    }

    @Override
    public Records records(TableName store, String scope) {
        return new JdbcRecords(session, store, scope);
    }

    @Override
    public void commit() {
        session.commit();
    }

    @Override
    public void close() {
        session.close();
    }
}
