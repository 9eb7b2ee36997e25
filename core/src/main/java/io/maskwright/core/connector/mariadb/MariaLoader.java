package io.maskwright.core.connector.mariadb;

import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.rows.TabLines;
import io.maskwright.core.schema.TableName;
import java.io.ByteArrayInputStream;
import java.sql.Statement;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;

/** Loads each batch with LOAD DATA LOCAL or, where the server forbids that, with one INSERT. Any warning fails the load. */
final class MariaLoader implements Transaction.Loader {
    private final Session session;
    private final MariaErrors errors;
    private final boolean localFiles;
    private final List<Boolean> converted;
    private final String sql;
    private long rows;

    MariaLoader(Session session, MariaErrors errors, TableCopy copy, TableName into) {
        this.session = session;
        this.errors = errors;
        this.localFiles = session.holds("SELECT @@local_infile");
        this.converted = copy.columns().stream()
                .map(column -> MariaDialect.needsConversion(copy, column))
                .toList();
        this.sql = localFiles
                ? loadData(into, copy.columnNames())
                : "INSERT INTO " + Sql.name(into) + " (" + Sql.names(copy.columnNames()) + ") VALUES ";
    }

    @Override
    public void write(RowBatch batch) {
        // Its own LOAD DATA reads no file, so there is nothing for the dialect to permit.
        rows += session.call("", connection -> {
            try (Statement statement = connection.createStatement()) {
                statement.setEscapeProcessing(false);
                if (localFiles) {
                    RowBatch lines = TabLines.print(batch, converted.size());
                    statement
                            .unwrap(org.mariadb.jdbc.Statement.class)
                            .setLocalInfileInputStream(new ByteArrayInputStream(lines.bytes(), 0, lines.size()));
                }
                int taken = statement.executeUpdate(localFiles ? sql : sql + values(batch));
                java.sql.SQLWarning warning = statement.getWarnings();
                if (warning != null) {
                    throw errors.translate(warning.getErrorCode(), String.valueOf(warning.getMessage()));
                }
                return taken;
            }
        });
    }

    @Override
    public long finish() {
        return rows;
    }

    @Override
    public void close() {
        // Each batch is a statement of its own, so nothing is left open.
    }

    private String loadData(TableName into, List<String> names) {
        StringJoiner fields = new StringJoiner(", ", " (", ")");
        StringJoiner assignments = new StringJoiner(", ", " SET ", "").setEmptyValue("");
        for (int at = 0; at < names.size(); at++) {
            fields.add(converted.get(at) ? "@field" + at : Sql.name(names.get(at)));
            if (converted.get(at)) {
                assignments.add(Sql.name(names.get(at)) + " = CONVERT(@field" + at + " USING utf8mb4)");
            }
        }
        return "LOAD DATA LOCAL INFILE 'rows' INTO TABLE " + Sql.name(into) + " CHARACTER SET binary" + fields
                + assignments;
    }

    /** With an introducer a hex literal is a string, and never the number that its bytes would make. */
    private String values(RowBatch batch) {
        StringBuilder text = new StringBuilder(batch.size() * 3);
        byte[] bytes = batch.bytes();
        int at = 0;
        for (int row = 0; row < batch.rows(); row++) {
            at += RowBatch.ROW_HEADER;
            text.append(row == 0 ? "(" : ",(");
            for (boolean utf8 : converted) {
                int end = RowBatch.skipField(bytes, at);
                if (RowBatch.intAt(bytes, at) == RowBatch.NULL_LENGTH) {
                    text.append("NULL,");
                } else {
                    HexFormat.of()
                            .formatHex(
                                    text.append(utf8 ? "_utf8mb4 x'" : "_binary x'"),
                                    bytes,
                                    at + RowBatch.FIELD_HEADER,
                                    end)
                            .append("',");
                }
                at = end;
            }
            text.setCharAt(text.length() - 1, ')');
        }
        return text.toString();
    }
}
