package io.maskwright.core.connector.sqlite;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.Sample;
import io.maskwright.core.connector.Sampler;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Samples through the key by which a table's rows are stored: the rowid, or else the primary key. */
record SqliteSampler(SqliteDatabase database) implements Sampler {
    private static final int KEYS_PER_QUERY = 100;
    private static final int SEARCH_PLACES = 256;
    private static final int SEARCH_ROWS_PER_PLACE = 400;

    @Override
    public Sample spread(Table table, List<Column> columns, int rows) {
        return database.reading(session -> {
            String select = select(columns, false) + Sql.name(table.name());
            Optional<String> key = keyIfLarger(session, table, rows);
            if (key.isEmpty()) {
                return read(session, columns, List.of(select), rows);
            }
            List<String> keys = KeyProbe.literals(session, Sql.name(table.name()), key.get(), rows);
            // Where many rows share the first column of the key, each value of it gets its share of the sample.
            boolean shared =
                    table.primaryKey().size() > 1 && table.columns().get(0).role() != Column.Role.ROW_ID;
            int step = shared ? 1 : KEYS_PER_QUERY;
            List<String> queries = new ArrayList<>();
            for (int at = 0; at < keys.size(); at += step) {
                queries.add(select + " WHERE " + key.get() + " IN ("
                        + String.join(", ", keys.subList(at, Math.min(keys.size(), at + step))) + ") LIMIT "
                        + step * Math.max(1, rows / keys.size()));
            }
            return read(session, columns, queries, rows);
        });
    }

    @Override
    public Sample filled(Table table, List<Column> columns, int rows) {
        List<String> names =
                columns.stream().map(column -> Sql.name(column.name())).toList();
        String anyFilled = names.stream()
                .map(name -> "octet_length(" + name + ") > 1 OR " + name + " NOT IN ('', ' ')")
                .collect(joining(" OR "));
        String from = Sql.name(table.name());
        int searched = SEARCH_PLACES * SEARCH_ROWS_PER_PLACE;
        return database.reading(session -> {
            String select = select(columns, true) + "(SELECT " + String.join(", ", names) + " FROM " + from;
            List<String> queries = keyIfLarger(session, table, searched)
                    .map(key -> KeyProbe.literals(session, from, key, SEARCH_PLACES).stream()
                            .map(start -> select + " WHERE " + key + " >= " + start + " ORDER BY " + key + " LIMIT "
                                    + SEARCH_ROWS_PER_PLACE + ") WHERE " + anyFilled)
                            .toList())
                    .orElse(List.of(select + " LIMIT " + searched + ") WHERE " + anyFilled));
            return read(session, columns, queries, rows);
        });
    }

    @Override
    public int countHeld(Table table, Column column, boolean indexed, List<String> values) {
        String name = Sql.name(column.name());
        String sql = "SELECT count(DISTINCT " + name + ") FROM (SELECT " + name + " FROM " + Sql.name(table.name())
                + (indexed ? "" : " LIMIT " + SCAN_ROWS) + ") WHERE " + name + " IN ("
                + String.join(", ", Collections.nCopies(values.size(), "?")) + ")";
        return database.reading(session -> (int) session.number(sql, values.toArray()));
    }

    /** Empty for a table that is read from its start, because it is small or has no key. */
    private static Optional<String> keyIfLarger(Session session, Table table, int rows) {
        return SqliteCatalog.rowKey(table)
                .map(Sql::name)
                .filter(key -> session.holds(
                        "SELECT EXISTS (SELECT 1 FROM " + Sql.name(table.name()) + " LIMIT 1 OFFSET " + rows + ")"));
    }

    /** SQLite knows a value's length without reading it, but reads all of it to give its start. */
    private static String select(List<Column> columns, boolean large) {
        return columns.stream()
                .map(column -> Sql.name(column.name()))
                .map(name -> "CASE WHEN octet_length(" + name + ") > " + VALUE_LENGTH + " THEN "
                        + (large ? "substr(" : "substr(iif(octet_length(" + name + ") > " + LARGE_BYTES + ", '', ")
                        + name + (large ? "" : ")") + ", 1, " + VALUE_LENGTH + ") ELSE " + name + " END")
                .collect(joining(", ", "SELECT ", " FROM "));
    }

    private static Sample read(Session session, List<Column> columns, List<String> queries, int rows) {
        RowBatch batch = new RowBatch(4096);
        Supplier<@Nullable RowBatch> whileRoom =
                () -> batch.rows() >= rows || batch.size() > Sample.MAX_BYTES ? null : batch;
        queries.stream()
                .takeWhile(query -> whileRoom.get() != null)
                .forEach(query -> SqliteRows.read(session, query, columns.size(), whileRoom));
        return new Sample(SqliteFormat.INSTANCE, columns, batch);
    }
}
