package io.maskwright.core.connector.postgresql;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.Sample;
import io.maskwright.core.connector.Sampler;
import io.maskwright.core.connector.jdbc.Pool;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.ValueKind;
import java.util.List;
import java.util.regex.Pattern;

/** Samples whole blocks, which needs no statistics, no key and no write, and so works on a standby too. */
record PostgresSampler(Pool pool) implements Sampler {
    private static final int SPREAD_BLOCKS = 200;
    private static final int SEARCH_BLOCKS = 2000;

    /** How much further each try looks when the blocks turn out to be mostly empty. */
    private static final int GROWTH = 8;

    private static final String BLOCKS = """
            SELECT (pg_catalog.pg_relation_size(root) + coalesce((SELECT sum(pg_catalog.pg_relation_size(relid))
              FROM pg_catalog.pg_partition_tree(root) WHERE level > 0), 0))::bigint / current_setting('block_size')::int
            FROM CAST(?::text AS regclass) root""";

    private static final Pattern INTEGER = Pattern.compile("-?\\d{1,18}");
    private static final Pattern UUID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    @Override
    public Sample spread(Table table, List<Column> columns, int rows) {
        return pool.with(session -> {
            double percent = percentFor(SPREAD_BLOCKS, session, table);
            while (true) {
                RowBatch found = read(session, columns, false, blocks(table, percent), rows);
                if (percent >= 100 || found.rows() >= rows / 2 || found.size() > Sample.MAX_BYTES) {
                    return new Sample(TextFormat.INSTANCE, columns, found);
                }
                percent = Math.min(100, percent * GROWTH);
            }
        });
    }

    @Override
    public Sample filled(Table table, List<Column> columns, int rows) {
        String anyFilled = columns.stream()
                .map(column -> Sql.name(column.name())
                        + (column.type().kind() == ValueKind.TEXT ? " NOT IN ('', ' ')" : " IS NOT NULL"))
                .collect(joining(" OR "));
        return pool.with(session -> {
            String from = blocks(table, percentFor(SEARCH_BLOCKS, session, table)) + " WHERE " + anyFilled;
            return new Sample(TextFormat.INSTANCE, columns, read(session, columns, true, from, rows));
        });
    }

    @Override
    public int countHeld(Table table, Column column, boolean indexed, List<String> values) {
        ColumnType type = column.type();
        boolean number = type.kind() == ValueKind.INTEGER || type.kind() == ValueKind.DECIMAL;
        // A failed cast would put the value into the server's log.
        String[] castable = values.stream()
                .filter(value -> number
                        ? INTEGER.matcher(value).matches()
                        : type.kind() == ValueKind.UUID
                                ? UUID.matcher(value).matches()
                                : value.length() <= type.maxLength())
                .toArray(String[]::new);
        String name = Sql.name(column.name());
        String cast = number ? "bigint" : type.base().equals("citext") ? type.declared() : type.base();
        String sql = "SELECT count(DISTINCT " + name + ") FROM (SELECT " + name + " FROM " + CopyReader.rowsOf(table)
                + (indexed ? "" : " LIMIT " + SCAN_ROWS) + ") held WHERE " + name + " = ANY (?::text[]::" + cast
                + "[])";
        return pool.with(session -> (int) session.number(sql, (Object) castable));
    }

    private static double percentFor(int wantedBlocks, Session session, Table table) {
        long blocks = session.number(BLOCKS, Sql.name(table.name()));
        return blocks <= wantedBlocks ? 100 : 100.0 * wantedBlocks / blocks;
    }

    private static String blocks(Table table, double percent) {
        return CopyReader.rowsOf(table)
                + (percent >= 100 ? "" : " TABLESAMPLE SYSTEM (" + percent + ") REPEATABLE (1)");
    }

    /** The rows come shuffled, so that a sample which its size ends early is still spread. */
    private static RowBatch read(Session session, List<Column> columns, boolean large, String from, int rows) {
        String query =
                "SELECT " + columns.stream().map(column -> start(column, large)).collect(joining(", "))
                        + " FROM (SELECT "
                        + Sql.names(columns.stream().map(Column::name).toList()) + " FROM " + from
                        + " ORDER BY pg_catalog.hashtid(ctid) LIMIT " + rows + ") chosen";
        return CopyReader.sample(session, query, columns.size());
    }

    /** The server can fetch the start of a text or a bytea alone, but must print other values in full to cut them. */
    private static String start(Column column, boolean large) {
        String name = Sql.name(column.name());
        return switch (column.type().kind()) {
            case TEXT -> column.type().maxLength() <= VALUE_LENGTH ? name : cut(name + "::text");
            case BINARY -> cut(name + "::bytea");
            case DOCUMENT, OTHER ->
                large
                        ? cut(name + "::text")
                        : "CASE WHEN pg_catalog.pg_column_size(" + name + ") <= " + LARGE_BYTES + " THEN "
                                + cut(name + "::text") + " END";
            default -> name;
        };
    }

    private static String cut(String value) {
        return "pg_catalog.substr(" + value + ", 1, " + VALUE_LENGTH + ")";
    }
}
