package io.maskwright.core.connector.oracle;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.ValueKind;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Comparator;
import java.util.List;

/** Loads each batch with one array insert. A direct-path insert would shut the table's other lanes out. */
final class OracleLoader implements Transaction.Loader {
    private final Session session;
    private final EmptyLobs emptyLobs;
    private final FieldBinder[] binders;
    private final String sql;
    private final PreparedStatement insert;
    private long rows;

    OracleLoader(Session session, DatabaseCharset charset, TableCopy copy, TableName into) {
        this.session = session;
        this.emptyLobs = new EmptyLobs(session);
        List<String> fields = copy.columnNames();
        // The server takes no ordinary value after a streamed one (ORA-24816).
        List<Column> columns = fields.stream()
                .map(name -> copy.target().column(name).orElseThrow())
                .sorted(Comparator.comparing(
                                (Column column) -> OracleType.of(column).large())
                        .thenComparing(column -> column.type().kind() != ValueKind.DOCUMENT
                                && OracleType.of(column).large())
                        .thenComparing(column -> OracleType.of(column).isLong()))
                .toList();
        this.binders = new FieldBinder[columns.size()];
        int position = 1;
        for (Column column : columns) {
            binders[fields.indexOf(column.name())] = new FieldBinder(column, position, charset, emptyLobs);
            position += OracleType.of(column).parameters();
        }
        String text = "INSERT INTO " + Sql.name(into) + " ("
                + Sql.names(columns.stream().map(Column::name).toList()) + ") VALUES ("
                + columns.stream()
                        .map(column -> OracleType.of(column).placeholder())
                        .collect(joining(", ")) + ")";
        this.sql = text;
        this.insert = session.call(text, connection -> connection.prepareStatement(text));
    }

    @Override
    public void write(RowBatch batch) {
        session.run(sql, unused -> {
            int at = 0;
            for (int row = 0; row < batch.rows(); row++) {
                at = bindRow(batch.bytes(), at + RowBatch.ROW_HEADER);
                insert.addBatch();
            }
            for (int count : insert.executeBatch()) {
                rows += count == Statement.SUCCESS_NO_INFO ? 1 : count;
            }
        });
    }

    private int bindRow(byte[] bytes, int start) throws SQLException {
        int at = start;
        for (FieldBinder binder : binders) {
            int length = RowBatch.intAt(bytes, at);
            if (length == RowBatch.NULL_LENGTH) {
                binder.bindNull(insert);
            } else {
                binder.bind(insert, bytes, at + RowBatch.FIELD_HEADER, length);
            }
            at = RowBatch.skipField(bytes, at);
        }
        return at;
    }

    @Override
    public long finish() {
        return rows;
    }

    @Override
    public void close() {
        session.quietly(unused -> insert.close());
        emptyLobs.close();
    }
}
