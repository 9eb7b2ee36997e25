package io.maskwright.core.connector.jdbc;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.Sample;
import io.maskwright.core.connector.Sampler;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Samples at places spread over a table's key, or at both its ends where the key is no integer. */
public record KeySampler(Pool pool, SqlDialect dialect) implements Sampler {
    private static final int PLACES = 20;

    @Override
    public Sample spread(Table table, List<Column> columns, int rows) {
        return pool.with(session -> {
            ResultRows reader = new ResultRows(session, dialect, columns);
            String select = reader.select(dialect::shortened);
            return reader.sample(
                    places(session, table, columns, rows).stream()
                            .map(place -> select + place)
                            .toList(),
                    rows);
        });
    }

    @Override
    public Sample filled(Table table, List<Column> columns, int rows) {
        String anyFilled = columns.stream()
                .map(column -> Sql.name(column.name()) + " IS NOT NULL")
                .collect(joining(" OR "));
        return pool.with(session -> {
            ResultRows reader = new ResultRows(session, dialect, columns);
            String select = reader.select(dialect::shortened);
            return reader.sample(
                    places(session, table, columns, SCAN_ROWS / 2).stream()
                            .map(place -> dialect.first(select + place + " WHERE " + anyFilled, rows))
                            .toList(),
                    rows);
        });
    }

    @Override
    public int countHeld(Table table, Column column, boolean indexed, List<String> values) {
        String name = Sql.name(column.name());
        String from = indexed
                ? Sql.name(table.name())
                : "(" + dialect.first("SELECT " + name + " FROM " + Sql.name(table.name()), SCAN_ROWS) + ") part";
        return pool.with(session -> (int) session.number("SELECT COUNT(DISTINCT " + name + ") FROM " + from + " WHERE "
                + name + " IN ("
                + values.stream().map(value -> dialect.literal(column, value)).collect(joining(", ")) + ")"));
    }

    /** Subqueries that together give about so many rows. */
    private List<String> places(Session session, Table table, List<Column> columns, int rows) {
        String from = dialect.allRows(table);
        String select = "SELECT " + Sql.names(columns.stream().map(Column::name).toList()) + " FROM " + from;
        Column key = KeyRanges.naturalKey(table).orElse(null);
        List<String> queries = new ArrayList<>();
        if (key == null
                || session.texts(dialect.page("SELECT 1 FROM " + from + " ORDER BY " + Sql.name(key.name()), rows, 1))
                        .isEmpty()) {
            queries.add(dialect.first(select, rows));
        } else {
            String name = Sql.name(key.name());
            List<BigInteger> starts = new KeyRanges(session, dialect, from, key).evenSteps(PLACES);
            for (int at = 1; at < starts.size(); at++) {
                queries.add(dialect.page(
                        select + " WHERE " + name + " >= " + starts.get(at - 1) + " AND " + name + " < "
                                + starts.get(at) + " ORDER BY " + name,
                        0,
                        rows / PLACES));
            }
            queries.add(dialect.page(
                    select + " ORDER BY " + name + " DESC", 0, starts.isEmpty() ? rows / 2 : rows / PLACES));
            if (starts.isEmpty()) {
                queries.add(dialect.page(select + " ORDER BY " + name, 0, rows / 2));
            }
        }
        return queries.stream().map(query -> "(" + query + ") part").toList();
    }
}
