package io.maskwright.core.connector.postgresql;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.Sample;
import io.maskwright.core.connector.Split;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.rows.Batcher;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.rows.TabLines;
import io.maskwright.core.schema.Table;
import java.sql.SQLException;
import java.util.function.Consumer;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyOut;

/** Streams rows out of the server with COPY. */
final class CopyReader {
    private static final int BINARY_HEADER = 19;

    private CopyReader() {}

    static void read(Session session, TableCopy copy, Split split, Consumer<RowBatch> sink) {
        String columns = copy.columns().stream()
                .map(column -> copy.rebuilt().contains(column.name())
                        ? "CASE WHEN " + Sql.name(column.name()) + " IS NOT NULL THEN ''::pg_catalog.tsvector END"
                        : Sql.name(column.name()))
                .collect(joining(", "));
        boolean binary = copy.format().equals(BinaryFormat.INSTANCE.id());
        String sql = "COPY (SELECT " + columns + " FROM " + rowsOf(copy.source()) + " WHERE " + split.condition()
                + ") TO STDOUT" + (binary ? " (FORMAT binary)" : "");
        Batcher batcher = new Batcher(copy.batchBytes(), sink);
        stream(session, sql, out -> {
            // The server sends one row a message; the binary header comes with the first and the trailer alone.
            int skip = binary ? BINARY_HEADER : 0;
            for (byte[] row = out.readFromCopy(); row != null; row = out.readFromCopy(), skip = 0) {
                if (!binary) {
                    TabLines.parse(row, copy.columns().size(), batcher.next());
                } else if (row[skip] != (byte) 0xff) {
                    batcher.addRow(row, skip);
                }
            }
        });
        batcher.flush();
    }

    /** Text rows of a query, until they fill a sample. With no transaction, that is one round trip. */
    static RowBatch sample(Session session, String query, int fields) {
        RowBatch rows = new RowBatch(4096);
        session.outsideTransaction(() -> stream(session, "COPY (" + query + ") TO STDOUT", out -> {
            for (byte[] row = out.readFromCopy(); row != null; row = out.readFromCopy()) {
                TabLines.parse(row, fields, rows);
                if (rows.size() > Sample.MAX_BYTES) {
                    return;
                }
            }
        }));
        return rows;
    }

    /** A table's own rows: those of its partitions, but not those of the tables that inherit from it. */
    static String rowsOf(Table table) {
        return (table.partitioned() ? "" : "ONLY ") + Sql.name(table.name());
    }

    private interface Reader {
        void read(CopyOut out) throws SQLException;
    }

    private static void stream(Session session, String sql, Reader reader) {
        session.run(sql, connection -> {
            PGConnection server = connection.unwrap(PGConnection.class);
            CopyOut out = server.getCopyAPI().copyOut(sql);
            try {
                reader.read(out);
            } finally {
                if (out.isActive()) {
                    // The driver's own cancelCopy leaves the rest of the stream unread on the connection.
                    session.quietly(unused -> drain(server, out));
                }
            }
        });
    }

    private static void drain(PGConnection server, CopyOut out) throws SQLException {
        server.cancelQuery();
        while (out.isActive()) {
            out.readFromCopy();
        }
    }
}
