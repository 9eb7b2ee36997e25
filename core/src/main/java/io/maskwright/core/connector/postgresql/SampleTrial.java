package io.maskwright.core.connector.postgresql;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.Sample;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Constraint;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.ValueKind;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tests masked rows against a table's constraints with one SELECT, so that it writes nothing and runs on a standby. */
final class SampleTrial {
    private final Table table;
    private final List<Constraint> constraints;
    private final Sample masked;

    SampleTrial(Table table, List<Constraint> constraints, Sample masked) {
        this.table = table;
        this.masked = masked;
        Set<String> known = masked.columns().stream().map(Column::name).collect(toSet());
        this.constraints = constraints.stream()
                .filter(constraint -> constraint.unique() || constraint.condition() != null)
                .filter(constraint -> known.containsAll(storedColumns(constraint)))
                .toList();
    }

    List<String> brokenConstraints(Session session) {
        List<Column> needed = masked.columns().stream().filter(this::needed).toList();
        if (needed.isEmpty() || masked.rows().rows() == 0) {
            return List.of();
        }
        List<List<@Nullable String>> rows = masked.display();
        Object[] arrays = needed.stream()
                .map(column -> masked.columns().indexOf(column))
                .map(position -> rows.stream().map(row -> row.get(position)).toArray(String[]::new))
                .toArray();
        try {
            return session.query(
                    query(needed), row -> constraints.get(row.getInt(1)).name(), arrays);
        } catch (DatabaseFailure failure) {
            if (failure.kind() != DatabaseFailure.Kind.REJECTED_ROWS) {
                throw failure;
            }
            // A domain rejects a value as soon as it is cast.
            return List.of(failure.constraint().orElse("the type of a column"));
        }
    }

    private boolean needed(Column column) {
        return constraints.stream()
                        .anyMatch(constraint -> storedColumns(constraint).contains(column.name()))
                || table.column(column.name())
                        .filter(own -> own.type().kind() != ValueKind.OTHER
                                && !own.type().declared().equals(own.type().base()))
                        .isPresent();
    }

    /** The columns that a constraint reads, with each generated one replaced by those it is computed from. */
    private List<String> storedColumns(Constraint constraint) {
        return constraint.columns().stream()
                .flatMap(name -> table.column(name).stream())
                .flatMap(column ->
                        column.role() == Column.Role.GENERATED ? column.inputs().stream() : Stream.of(column.name()))
                .toList();
    }

    private String query(List<Column> needed) {
        List<String> names = needed.stream().map(Column::name).toList();
        String typed = names.stream()
                .map(name -> Sql.name(name) + "::"
                        + table.column(name).orElseThrow().type().declared() + " AS " + Sql.name(name))
                .collect(joining(", "));
        String generated = table.columns().stream()
                .filter(column -> column.role() == Column.Role.GENERATED && names.containsAll(column.inputs()))
                .filter(column -> constraints.stream()
                        .anyMatch(constraint -> constraint.columns().contains(column.name())))
                .map(column ->
                        ", " + literalMarks(requireNonNull(column.expression())) + " AS " + Sql.name(column.name()))
                .collect(joining());
        StringBuilder sql = new StringBuilder("WITH sample AS MATERIALIZED (SELECT *" + generated + " FROM (SELECT "
                + typed
                + " FROM unnest(" + String.join(", ", Collections.nCopies(names.size(), "?::text[]")) + ") given ("
                + Sql.names(names) + ")) typed) SELECT 0 FROM sample HAVING count(*) < 0");
        for (int i = 0; i < constraints.size(); i++) {
            sql.append(" UNION ALL SELECT ")
                    .append(i)
                    .append(" WHERE EXISTS (")
                    .append(literalMarks(breach(constraints.get(i))))
                    .append(')');
        }
        return sql.toString();
    }

    private static String breach(Constraint constraint) {
        if (!constraint.unique()) {
            return "SELECT FROM sample WHERE NOT (" + constraint.condition() + ")";
        }
        String terms = String.join(", ", constraint.terms());
        return "SELECT FROM sample WHERE num_nulls(" + terms + ") = 0 AND "
                + requireNonNullElse(constraint.condition(), "true") + " GROUP BY " + terms + " HAVING count(*) > 1";
    }

    /** Doubles the question marks outside quotes, which the driver would take for parameters. */
    private static String literalMarks(String sql) {
        return Pattern.compile("'[^']*+'|\"[^\"]*+\"|\\?")
                .matcher(sql)
                .replaceAll(found -> found.group().equals("?") ? "??" : Matcher.quoteReplacement(found.group()));
    }
}
