package io.maskwright.core.connector.sqlite;

import io.maskwright.core.connector.Split;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.rows.Batcher;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads rows into batches. */
final class SqliteRows {
    private SqliteRows() {}

    static void read(Session session, TableCopy copy, Split split, Consumer<RowBatch> sink) {
        // Without an order, the planner may walk a covering index, and pick another after ANALYZE.
        String order = SqliteCatalog.rowKey(copy.source())
                .map(key -> " ORDER BY " + Sql.name(key))
                .orElse("");
        Batcher batcher = new Batcher(copy.batchBytes(), sink);
        read(
                session,
                select(copy.source(), copy.columns()) + " WHERE " + split.condition() + order,
                copy.columns().size(),
                () -> {
                    RowBatch batch = batcher.next();
                    if (batch.rows() == 0) {
                        session.checkCancelled();
                    }
                    return batch;
                });
        batcher.flush();
    }

    static String select(Table table, List<Column> columns) {
        return "SELECT " + Sql.names(columns.stream().map(Column::name).toList()) + " FROM " + Sql.name(table.name());
    }

    /** Reads each row into the batch that it is handed, until it is handed none. */
    static void read(Session session, String sql, int fields, Supplier<@Nullable RowBatch> batches) {
        boolean utf8 = session.texts("PRAGMA encoding").get(0).equals("UTF-8");
        session.run(sql, connection -> {
            try (RowStatement query = new RowStatement(connection, sql, fields)) {
                RowBatch batch = batches.get();
                while (batch != null && query.readRow(batch, utf8)) {
                    batch = batches.get();
                }
            }
        });
    }
}
