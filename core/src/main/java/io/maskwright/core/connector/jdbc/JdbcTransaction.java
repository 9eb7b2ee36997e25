package io.maskwright.core.connector.jdbc;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.Records;
import io.maskwright.core.connector.SwappingTransaction;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.schema.TableName;

/** The parts of a transaction that are the same in every SQL database. */
public abstract class JdbcTransaction implements SwappingTransaction {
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
        return new JdbcRecords(session, store, scope, this::createStore);
    }

    /** Creates the restartability table, unless it exists. */
    protected void createStore(TableName store) {
        session.execute("CREATE TABLE IF NOT EXISTS " + Sql.name(store) + storeColumns("VARCHAR", "TEXT"));
    }

    protected static String storeColumns(String shortText, String longText) {
        return " (maskwright_target %1$s(64) NOT NULL, kind %1$s(24) NOT NULL, item %1$s(100) NOT NULL, detail %2$s NOT NULL,"
                        .formatted(shortText, longText)
                + " PRIMARY KEY (maskwright_target, kind, item))";
    }

    /** The copy's columns with their declared types and no constraints, each followed by the same words. */
    protected static String declaredColumns(TableCopy copy, String afterEach) {
        return copy.columns().stream()
                .map(column -> Sql.name(column.name()) + " " + column.type().declared() + afterEach)
                .collect(joining(", ", " (", ")"));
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
