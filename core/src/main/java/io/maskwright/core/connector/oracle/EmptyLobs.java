package io.maskwright.core.connector.oracle;

import io.maskwright.core.connector.jdbc.Session;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.Connection;
import java.sql.NClob;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** LOBs with nothing in them, each made once. The driver binds an empty string or stream as NULL. */
final class EmptyLobs implements AutoCloseable {
    private final Session session;
    private @Nullable Clob clob;
    private @Nullable NClob nationalClob;
    private @Nullable Blob blob;

    EmptyLobs(Session session) {
        this.session = session;
    }

    Clob clob() {
        if (clob == null) {
            clob = session.call("", Connection::createClob);
        }
        return clob;
    }

    NClob nationalClob() {
        if (nationalClob == null) {
            nationalClob = session.call("", Connection::createNClob);
        }
        return nationalClob;
    }

    Blob blob() {
        if (blob == null) {
            blob = session.call("", Connection::createBlob);
        }
        return blob;
    }

    @Override
    public void close() {
        Stream.<Clob>of(clob, nationalClob)
                .filter(Objects::nonNull)
                .forEach(lob -> session.quietly(unused -> lob.free()));
        Stream.ofNullable(blob).forEach(lob -> session.quietly(unused -> lob.free()));
    }
}
