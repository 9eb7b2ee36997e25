package io.maskwright.core.connector.sqlserver;

import io.maskwright.core.connector.Carryover;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.jdbc.CatalogDraft;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.ValueKind;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Carries the positions of identity columns and sequences past both the source's and the loaded values. */
final class SqlServerCounters {
    private static final String IDENTITIES = Tsql.SELECT_NAME
            + ", c.name, CAST(c.last_value AS decimal(38, 0)), CAST(c.increment_value AS decimal(38, 0))"
            + " FROM sys.identity_columns c JOIN sys.tables o ON o.object_id = c.object_id";
    private static final String SEQUENCES = Tsql.SELECT_NAME
            + ", CAST(o.current_value AS decimal(38, 0)), CASE WHEN o.last_used_value IS NULL THEN 0 ELSE 1 END,"
            + " CAST(o.increment AS decimal(38, 0)), CAST(o.minimum_value AS decimal(38, 0)), CAST(o.maximum_value AS decimal(38, 0)) FROM sys.sequences o";
    private static final String FED_COLUMNS = Tsql.SELECT_NAME + """
            , SCHEMA_NAME(t.schema_id), t.name, COL_NAME(k.parent_object_id, k.parent_column_id) FROM sys.default_constraints k
            JOIN sys.sql_expression_dependencies d ON d.referencing_id = k.object_id JOIN sys.sequences o ON o.object_id = d.referenced_id
            JOIN sys.tables t ON t.object_id = k.parent_object_id""";

    /** @param last null until a row has been inserted */
    private record IdentityColumn(
            ColumnName column, @Nullable BigDecimal last, BigDecimal step) {}

    private record Sequence(
            TableName name, BigDecimal value, boolean used, BigDecimal step, BigDecimal lowest, BigDecimal highest) {}

    private final Session session;
    private final List<TableCopy> copies;
    private final List<Carryover.Counter> wanted;

    SqlServerCounters(Session session, List<TableCopy> copies, List<Carryover.Counter> wanted) {
        this.session = session;
        this.copies = copies;
        this.wanted = wanted;
    }

    static List<Carryover.Counter> read(Session session) {
        List<Carryover.Counter> counters = new ArrayList<>();
        for (IdentityColumn identity : identities(session)) {
            if (identity.last() != null) {
                counters.add(new Carryover.Counter(
                        identity.column().table(), identity.column(), nearestLong(identity.last()), true));
            }
        }
        sequences(session)
                .forEach(sequence -> counters.add(
                        new Carryover.Counter(sequence.name(), null, nearestLong(sequence.value()), sequence.used())));
        return counters;
    }

    void advance() {
        for (IdentityColumn identity : identities(session)) {
            copies.stream()
                    .filter(copy ->
                            copy.target().name().equals(identity.column().table()))
                    .forEach(copy -> reseed(identity, copy));
        }
        Map<TableName, List<ColumnName>> fed = session.grouped(
                FED_COLUMNS,
                CatalogDraft::name,
                row -> new ColumnName(new TableName(row.getString(3), row.getString(4)), row.getString(5)));
        sequences(session).forEach(sequence -> restart(sequence, fed.getOrDefault(sequence.name(), List.of())));
    }

    /** A table that has had no row since it was emptied starts at the new seed, and any other one step after it. */
    private void reseed(IdentityColumn identity, TableCopy copy) {
        BigDecimal last = identity.last();
        Stream<BigDecimal> inSource = wanted.stream()
                .filter(counter -> counter.owner() != null
                        && counter.name().equals(copy.source().name()))
                .map(counter -> BigDecimal.valueOf(counter.value()));
        Stream.concat(inSource, furthestValue(identity.column(), identity.step()))
                .max(order(identity.step()))
                .filter(furthest -> last == null || order(identity.step()).compare(furthest, last) > 0)
                .ifPresent(furthest -> session.execute(
                        "DBCC CHECKIDENT (" + Tsql.text(identity.column().table()) + ", RESEED, "
                                + (last == null ? furthest.add(identity.step()) : furthest).toPlainString()
                                + ") WITH NO_INFOMSGS"));
    }

    private void restart(Sequence sequence, List<ColumnName> fed) {
        BigDecimal step = sequence.step();
        Stream<BigDecimal> inSource = wanted.stream()
                .filter(counter -> counter.owner() == null && counter.name().equals(sequence.name()))
                .map(counter -> BigDecimal.valueOf(counter.value()).add(counter.used() ? step : BigDecimal.ZERO));
        Stream<BigDecimal> loaded = fed.stream()
                .filter(this::loadedNumber)
                .flatMap(column -> furthestValue(column, step))
                .map(step::add);
        Stream.concat(inSource, loaded)
                .max(order(step))
                .map(next -> next.max(sequence.lowest()).min(sequence.highest()))
                .filter(next -> order(step)
                                .compare(
                                        next, sequence.used() ? sequence.value().add(step) : sequence.value())
                        > 0)
                .ifPresent(next -> session.execute(
                        "ALTER SEQUENCE " + Sql.name(sequence.name()) + " RESTART WITH " + next.toBigInteger()));
    }

    private boolean loadedNumber(ColumnName column) {
        return copies.stream()
                .map(TableCopy::target)
                .filter(table -> table.name().equals(column.table()))
                .flatMap(table -> table.column(column.column()).stream())
                .anyMatch(found ->
                        found.type().kind() == ValueKind.INTEGER || found.type().kind() == ValueKind.DECIMAL);
    }

    private Stream<BigDecimal> furthestValue(ColumnName column, BigDecimal step) {
        return session
                .query(
                        "SELECT " + (step.signum() > 0 ? "MAX(" : "MIN(") + Sql.name(column.column()) + ") FROM "
                                + Sql.name(column.table()),
                        row -> Optional.ofNullable(row.getBigDecimal(1)))
                .get(0)
                .stream();
    }

    private static Comparator<BigDecimal> order(BigDecimal step) {
        return step.signum() > 0 ? Comparator.naturalOrder() : Comparator.reverseOrder();
    }

    private static long nearestLong(BigDecimal value) {
        return value.min(BigDecimal.valueOf(Long.MAX_VALUE))
                .max(BigDecimal.valueOf(Long.MIN_VALUE))
                .longValue();
    }

    private static List<IdentityColumn> identities(Session session) {
        return session.query(
                IDENTITIES,
                row -> new IdentityColumn(
                        new ColumnName(CatalogDraft.name(row), row.getString(3)),
                        row.getBigDecimal(4),
                        row.getBigDecimal(5)));
    }

    private static List<Sequence> sequences(Session session) {
        return session.query(
                SEQUENCES,
                row -> new Sequence(
                        CatalogDraft.name(row),
                        row.getBigDecimal(3),
                        row.getBoolean(4),
                        row.getBigDecimal(5),
                        row.getBigDecimal(6),
                        row.getBigDecimal(7)));
    }
}
