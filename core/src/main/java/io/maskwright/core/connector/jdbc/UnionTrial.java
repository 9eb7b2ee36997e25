package io.maskwright.core.connector.jdbc;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.Sample;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Constraint;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.ValueKind;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tests masked rows against a table's constraints with SELECTs alone. The rows are joined by UNION to none of the
 * table's own, which gives them its columns' types and collations.
 */
public record UnionTrial(SqlDialect dialect, Table table, Sample masked) {
    /** Servers limit the terms of one statement. */
    private static final int MOST_ROWS = 250;

    private static final int LONGEST_VALUE = 1000;

    public List<String> broken(Session session, List<Constraint> constraints) {
        List<String> names = masked.columns().stream().map(Column::name).toList();
        List<List<@Nullable String>> rows = constraints.isEmpty() ? List.of() : masked.display();
        return constraints.stream()
                .filter(constraint -> !rows.isEmpty()
                        && !constraint.columns().isEmpty()
                        && read(constraint).stream()
                                .allMatch(name -> names.contains(name)
                                        && masked.columns()
                                                        .get(names.indexOf(name))
                                                        .type()
                                                        .kind()
                                                != ValueKind.BINARY))
                .filter(constraint -> !session.texts(breach(constraint, sample(read(constraint), names, rows)))
                        .isEmpty())
                .map(Constraint::name)
                .toList();
    }

    /** A filtered key also reads the columns of its condition. */
    private List<String> read(Constraint constraint) {
        return Stream.concat(
                        constraint.columns().stream(),
                        CatalogDraft.mentioned(table.columns(), requireNonNullElse(constraint.condition(), ""))
                                .stream())
                .distinct()
                .toList();
    }

    private String sample(List<String> columns, List<String> names, List<List<@Nullable String>> rows) {
        StringBuilder sql =
                new StringBuilder("(SELECT " + Sql.names(columns) + " FROM " + Sql.name(table.name()) + " WHERE 1 = 0");
        rows.stream()
                .limit(MOST_ROWS)
                .filter(row -> columns.stream()
                        .map(name -> row.get(names.indexOf(name)))
                        .noneMatch(value -> value != null && value.length() > LONGEST_VALUE))
                .forEach(row -> sql.append(columns.stream()
                        .map(name -> {
                            String value = row.get(names.indexOf(name));
                            return value == null
                                    ? "NULL"
                                    : dialect.literal(table.column(name).orElseThrow(), value);
                        })
                        .collect(joining(", ", " UNION ALL SELECT ", dialect.fromNothing()))));
        return sql.append(") tried").toString();
    }

    private static String breach(Constraint constraint, String sample) {
        if (!constraint.unique()) {
            return "SELECT 1 FROM " + sample + " WHERE NOT (" + requireNonNullElse(constraint.condition(), "1 = 1")
                    + ")";
        }
        return "SELECT 1 FROM " + sample + " WHERE " + requireNonNullElse(constraint.condition(), "1 = 1")
                + constraint.terms().stream()
                        .map(term -> " AND " + term + " IS NOT NULL")
                        .collect(joining())
                + " GROUP BY " + String.join(", ", constraint.terms()) + " HAVING COUNT(*) > 1";
    }
}
