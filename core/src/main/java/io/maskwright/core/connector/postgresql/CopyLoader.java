package io.maskwright.core.connector.postgresql;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.rows.TabLines;
import io.maskwright.core.schema.TableName;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;

/** Streams rows into the server with COPY. */
final class CopyLoader implements Transaction.Loader {
    private static final byte[] BINARY_HEADER = "PGCOPY\n\377\r\n\0\0\0\0\0\0\0\0\0".getBytes(ISO_8859_1);
    private static final byte[] BINARY_TRAILER = {-1, -1};

    private final Session session;
    private final String sql;
    private final boolean binary;
    private final int fields;
    private final CopyIn in;

    CopyLoader(Session session, TableCopy copy, TableName into) {
        this.session = session;
        this.binary = copy.loadFormat().equals(BinaryFormat.INSTANCE.id());
        this.fields = copy.columns().size();
        this.sql = "COPY " + Sql.name(into) + (fields == 0 ? "" : " (" + Sql.names(copy.columnNames()) + ")")
                + " FROM STDIN" + (binary ? " (FORMAT binary)" : "");
        this.in = session.call(
                sql,
                connection -> connection.unwrap(PGConnection.class).getCopyAPI().copyIn(sql));
        if (binary) {
            send(BINARY_HEADER, BINARY_HEADER.length);
        }
    }

    @Override
    public void write(RowBatch batch) {
        RowBatch wire = binary ? batch : TabLines.print(batch, fields);
        send(wire.bytes(), wire.size());
    }

    @Override
    public long finish() {
        if (binary) {
            send(BINARY_TRAILER, BINARY_TRAILER.length);
        }
        return session.call(sql, unused -> in.endCopy());
    }

    @Override
    public void close() {
        if (in.isActive()) {
            session.quietly(unused -> in.cancelCopy());
        }
    }

    private void send(byte[] bytes, int length) {
        session.run(sql, unused -> in.writeToCopy(bytes, 0, length));
    }
}
