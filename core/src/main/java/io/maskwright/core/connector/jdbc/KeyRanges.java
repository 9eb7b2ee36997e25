package io.maskwright.core.connector.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.maskwright.core.connector.Split;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.Constraint;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.ValueKind;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Cuts a table into ranges of one column.
 *
 * @param from the table as a query names it
 */
public record KeyRanges(Session session, SqlDialect dialect, String from, Column key) {
    /** A key is dense enough for equal steps if at least one in so many of its values is taken. */
    private static final int SPARSEST = 4;

    /** The first column of the primary key, or else of a unique key, if it sorts as it compares. */
    public static Optional<Column> naturalKey(Table table) {
        return table.constraints().stream()
                .filter(Constraint::unique)
                .sorted(Comparator.comparing(Constraint::type))
                .flatMap(constraint -> table.column(constraint.columns().get(0)).stream())
                .filter(KeyRanges::usable)
                .findFirst();
    }

    /** An enum sorts by position but compares as text, and a float does not equal its own spelling. */
    public static boolean usable(Column column) {
        return column.type().trait() == ColumnType.Trait.PLAIN
                && Set.of(ValueKind.INTEGER, ValueKind.TEXT, ValueKind.DATE, ValueKind.TIMESTAMP, ValueKind.UUID)
                        .contains(column.type().kind());
    }

    public List<Split> split(int count, long estimatedRows) {
        List<BigInteger> even = evenSteps(count);
        boolean dense = even.size() > 1
                && even.get(1).subtract(even.get(0)).compareTo(BigInteger.valueOf(SPARSEST * estimatedRows / count))
                        <= 0;
        return Split.between(
                Sql.name(key.name()),
                dense
                        ? even.stream().skip(1).map(String::valueOf).toList()
                        : walk(count, Math.max(1, estimatedRows / count)),
                key.nullable());
    }

    /** Equal steps from the lowest value of an integer key towards its highest; empty for any other. */
    public List<BigInteger> evenSteps(int count) {
        String name = Sql.name(key.name());
        if (key.type().kind() != ValueKind.INTEGER) {
            return List.of();
        }
        return session.query("SELECT MIN(" + name + "), MAX(" + name + ") FROM " + from, row -> {
                    BigDecimal low = row.getBigDecimal(1);
                    BigDecimal high = row.getBigDecimal(2);
                    return low == null
                            ? List.<BigInteger>of()
                            : IntStream.range(0, count)
                                    .mapToObj(step -> high.subtract(low)
                                            .toBigInteger()
                                            .multiply(BigInteger.valueOf(step))
                                            .divide(BigInteger.valueOf(count))
                                            .add(low.toBigInteger()))
                                    .distinct()
                                    .toList();
                })
                .get(0);
    }

    /** Each bound is found beyond the last by the very comparison that the ranges use, so they cannot overlap. */
    private List<String> walk(int count, long step) {
        String name = Sql.name(key.name());
        List<String> bounds = new ArrayList<>();
        String beyond = name + " IS NOT NULL";
        while (bounds.size() < count - 1) {
            List<String> next = session.query(
                    dialect.page(
                            "SELECT " + dialect.expression(key) + " FROM " + from + " WHERE " + beyond + " ORDER BY "
                                    + name,
                            step,
                            1),
                    row -> new String(requireNonNull(dialect.field(row, 1, key)), UTF_8));
            if (next.isEmpty()) {
                break;
            }
            bounds.add(dialect.literal(key, next.get(0)));
            beyond = name + " > " + bounds.get(bounds.size() - 1);
        }
        return bounds;
    }
}
