package io.maskwright.core.connector.sqlite;

import io.maskwright.core.connector.Transaction;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.TableName;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Inserts many rows with each statement, which saves SQLite most of its work per row. */
final class SqliteLoader implements Transaction.Loader {
    private static final int VALUES_PER_STATEMENT = 600;

    private final Session session;
    private final String insert;
    private final int fields;
    private final int rowsPerStatement;
    private final Map<Integer, RowStatement> statements = new HashMap<>();
    private long rows;

    SqliteLoader(Session session, TableName into, List<String> columns) {
        this.session = session;
        // A table's own ON CONFLICT IGNORE or REPLACE would lose rows in silence.
        this.insert = "INSERT OR FAIL INTO " + Sql.name(into) + " (" + Sql.names(columns) + ") VALUES ";
        this.fields = columns.size();
        this.rowsPerStatement = Math.max(1, VALUES_PER_STATEMENT / fields);
    }

    @Override
    public void write(RowBatch batch) {
        session.run(insert, connection -> {
            int at = 0;
            for (int left = batch.rows(); left > 0; ) {
                int count = left >= rowsPerStatement ? rowsPerStatement : 1;
                at = statement(connection, count).insert(batch.bytes(), at, count);
                left -= count;
            }
        });
        rows += batch.rows();
    }

    @Override
    public long finish() {
        return rows;
    }

    @Override
    public void close() {
        statements.values().forEach(statement -> session.quietly(unused -> statement.close()));
    }

    private RowStatement statement(Connection connection, int count) throws SQLException {
        RowStatement statement = statements.get(count);
        if (statement == null) {
            String row = "(" + String.join(",", Collections.nCopies(fields, "?")) + ")";
            statement =
                    new RowStatement(connection, insert + String.join(",", Collections.nCopies(count, row)), fields);
            statements.put(count, statement);
        }
        return statement;
    }
}
