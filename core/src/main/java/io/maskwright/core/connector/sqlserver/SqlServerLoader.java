package io.maskwright.core.connector.sqlserver;

import static java.util.Objects.requireNonNullElse;

import com.microsoft.sqlserver.jdbc.SQLServerBulkCopyOptions;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.connector.jdbc.DriverSettings;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.job.Job;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.TableName;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Loads a unit with bulk copy, inside its transaction. Values are converted first, since a failure in mid-stream breaks the connection. */
final class SqlServerLoader implements Transaction.Loader {
    /** Each call of bulk copy asks the server about the table first, so batches are gathered. */
    private static final int GATHERED_BYTES = 4 << 20;

    /** Another unit of this run may hold the whole table until it commits. */
    private static final Duration LOCK_WAIT = Duration.ofMinutes(10);

    private final Session session;
    private final TableName into;
    private final Job.BulkCopy settings;
    private final List<BulkColumn> columns;
    private final List<Object[]> gathered = new ArrayList<>();
    private long gatheredBytes;
    private long rows;

    SqlServerLoader(Session session, TableCopy copy, TableName into, Job.BulkCopy settings) {
        this.session = session;
        this.into = into;
        this.settings = settings;
        this.columns = copy.columns().stream()
                .map(from -> {
                    Column to = copy.target().column(from.name()).orElseThrow();
                    return new BulkColumn(
                            to,
                            copy.masked().contains(from.name()) || !from.type().equals(to.type()));
                })
                .toList();
        session.execute("SET LOCK_TIMEOUT " + LOCK_WAIT.toMillis());
    }

    @Override
    public void write(RowBatch batch) {
        byte[] bytes = batch.bytes();
        int at = 0;
        for (int row = 0; row < batch.rows(); row++) {
            at += RowBatch.ROW_HEADER;
            Object[] values = new Object[columns.size()];
            for (int field = 0; field < values.length; field++) {
                int length = RowBatch.intAt(bytes, at);
                if (length != RowBatch.NULL_LENGTH) {
                    values[field] = columns.get(field).value(bytes, at + RowBatch.FIELD_HEADER, length);
                }
                at = RowBatch.skipField(bytes, at);
            }
            gathered.add(values);
        }
        gatheredBytes += batch.size();
        if (gatheredBytes >= GATHERED_BYTES) {
            send();
        }
    }

    @Override
    public long finish() {
        send();
        return rows;
    }

    @Override
    public void close() {
        session.quietly(connection -> DriverSettings.setUp(connection, List.of(SqlServerDialect.USUAL_LOCK_WAIT)));
    }

    private void send() {
        if (!gathered.isEmpty()) {
            session.run(
                    "INSERT BULK",
                    connection -> Wire.current.bulkCopy(
                            connection, Sql.name(into), options(), new BulkRows(columns, gathered)));
            rows += gathered.size();
            gathered.clear();
            gatheredBytes = 0;
        }
    }

    /** The driver's defaults renumber identities, replace NULLs, give up after a minute, and leave constraints untrusted. */
    private SQLServerBulkCopyOptions options() throws SQLException {
        SQLServerBulkCopyOptions options = new SQLServerBulkCopyOptions();
        options.setKeepIdentity(settings.keepIdentity());
        options.setKeepNulls(true);
        options.setCheckConstraints(true);
        options.setTableLock(settings.tableLock());
        options.setBatchSize(requireNonNullElse(settings.batchSize(), 0));
        options.setBulkCopyTimeout(requireNonNullElse(settings.timeout(), 0));
        return options;
    }
}
