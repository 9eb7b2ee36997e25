package io.maskwright.core.connector.jdbc;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.Sample;
import io.maskwright.core.rows.Batcher;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.rows.TextRows;
import io.maskwright.core.schema.Column;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Streams the rows of a query into batches. */
public record ResultRows(Session session, SqlDialect dialect, List<Column> columns) {
    private static final int FETCHED_ROWS = 1000;

    public void read(String sql, int batchBytes, Consumer<RowBatch> sink) {
        Batcher batcher = new Batcher(batchBytes, sink);
        read(sql, batcher::next);
        batcher.flush();
    }

    /** The rows of some queries, until there are enough for a sample. */
    public Sample sample(List<String> queries, int rows) {
        RowBatch batch = new RowBatch(4096);
        Supplier<@Nullable RowBatch> whileRoom =
                () -> batch.rows() >= rows || batch.size() > Sample.MAX_BYTES ? null : batch;
        queries.stream().takeWhile(query -> whileRoom.get() != null).forEach(query -> read(query, whileRoom));
        return new Sample(TextRows.INSTANCE, columns, batch);
    }

    public String select(Function<Column, String> expression) {
        return columns.stream().map(expression).collect(joining(", ", "SELECT ", " FROM "));
    }

    private void read(String sql, Supplier<@Nullable RowBatch> batches) {
        Column[] fields = columns.toArray(Column[]::new);
        session.run(sql, connection -> {
            try (Statement statement = connection.createStatement()) {
                statement.setEscapeProcessing(false);
                // A driver holds all that it has fetched.
                statement.setFetchSize(columns.stream().anyMatch(dialect::large) ? 1 : FETCHED_ROWS);
                try (ResultSet row = statement.executeQuery(sql)) {
                    for (RowBatch batch = batches.get(); batch != null && row.next(); batch = batches.get()) {
                        addRow(row, fields, batch);
                    }
                }
            }
        });
    }

    private void addRow(ResultSet row, Column[] fields, RowBatch batch) throws SQLException {
        batch.beginRow(fields.length);
        for (int at = 0; at < fields.length; at++) {
            byte[] field = dialect.field(row, at + 1, fields[at]);
            if (field == null) {
                batch.addNull();
            } else {
                batch.addField(field, 0, field.length);
            }
        }
    }
}
