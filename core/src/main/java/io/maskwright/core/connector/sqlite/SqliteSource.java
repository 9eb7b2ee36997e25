package io.maskwright.core.connector.sqlite;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.Sample;
import io.maskwright.core.connector.Snapshot;
import io.maskwright.core.connector.Source;
import io.maskwright.core.connector.Structure;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.TableSize;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

final class SqliteSource extends SqliteDatabase implements Source {
    SqliteSource(Access access) {
        super(access, true);
        if (!Files.isRegularFile(file)) {
            throw new DatabaseFailure(
                    DatabaseFailure.Kind.OTHER,
                    "The " + access.role() + " " + file + " is not a file. Check the path.");
        }
    }

    @Override
    protected void prepare(Session opened) {
        // Sorting must not leave clear values in temporary files.
        opened.execute("PRAGMA temp_store = MEMORY");
    }

    @Override
    public List<Finding> checkReadable(List<Table> tables) {
        return reading(
                session -> session.texts("PRAGMA journal_mode").contains("wal")
                        ? List.of()
                        : List.of(
                                Finding.passed(
                                        "Writers",
                                        "The source is not in WAL mode, so a program that writes to it waits until it has been read.")));
    }

    /** SQLite keeps no sizes, so the file is shared out by each table's number of values. */
    @Override
    public Map<TableName, TableSize> measure(List<Table> tables) {
        return reading(session -> {
            long fileBytes = session.number(
                    "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size");
            Map<TableName, Long> rows = new HashMap<>();
            double values = 1;
            for (Table table : tables) {
                long count = count(session, table);
                rows.put(table.name(), count);
                values += (double) count * table.columns().size();
            }
            Map<TableName, TableSize> sizes = new HashMap<>();
            for (Table table : tables) {
                long count = rows.getOrDefault(table.name(), 0L);
                long bytes =
                        (long) (fileBytes / values * count * table.columns().size());
                sizes.put(table.name(), new TableSize(count, bytes, bytes));
            }
            return sizes;
        });
    }

    @Override
    public long count(Table table) {
        return reading(session -> count(session, table));
    }

    private static long count(Session session, Table table) {
        return session.number("SELECT count(*) FROM " + Sql.name(table.name()));
    }

    @Override
    public Sample sample(Table table, List<Column> columns, int rows) {
        return reading(session -> {
            RowBatch batch = new RowBatch(4096);
            SqliteRows.read(
                    session,
                    SqliteRows.select(table, columns) + " LIMIT " + rows,
                    columns.size(),
                    () -> batch.size() > Sample.MAX_BYTES ? null : batch);
            return new Sample(SqliteFormat.INSTANCE, columns, batch);
        });
    }

    @Override
    public Structure structure(Structure.Request request) {
        return reading(session -> new SqliteStructure(session, dialect, request).build());
    }

    @Override
    public Snapshot snapshot(List<TableCopy> copies) {
        return new SqliteSnapshot(session(), copies);
    }
}
