package io.maskwright.core.connector.oracle;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import io.maskwright.core.connector.Carryover.Counter;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.TableName;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Carries the positions of sequences and identity columns. A target's only ever moves forward. */
final class OracleCounters {
    /** The sequence of a dropped identity table stays listed while the table is in the recycle bin, and cannot be altered. */
    private static final String SEQUENCES = """
            SELECT sequence_name, last_number, increment_by, min_value, max_value FROM all_sequences
            WHERE sequence_owner = :schema AND session_flag = 'N' AND (sequence_name NOT LIKE 'ISEQ$$%'
              OR sequence_name IN (SELECT sequence_name FROM all_tab_identity_cols WHERE owner = :schema))
            ORDER BY sequence_name""";

    /** A sequence that a table's trigger calls is taken to feed its primary key. */
    private static final String TRIGGERED = """
            SELECT t.table_name, d.referenced_name FROM all_triggers t JOIN all_dependencies d ON d.owner = t.owner AND d.name = t.trigger_name AND d.type = 'TRIGGER'
            WHERE t.table_owner = :schema AND d.referenced_owner = t.table_owner AND d.referenced_type = 'SEQUENCE'""";

    private static final String DEFAULTS =
            "SELECT table_name, column_name, data_default FROM all_tab_cols WHERE owner = :schema AND default_length > 0 AND identity_column = 'NO'";
    private static final Pattern NEXT_VALUE =
            Pattern.compile("(?is)\\s*(?:\"[^\"]+\"\\.)?\"([^\"]+)\"\\.\"?NEXTVAL\"?\\s*");

    /** @param next beyond every value that was handed out or cached */
    private record Sequence(String name, BigInteger next, BigInteger step, BigInteger lowest, BigInteger highest) {}

    private final Session session;
    private final List<TableCopy> copies;
    private final Consumer<String> warnings;

    OracleCounters(Session session, List<TableCopy> copies, Consumer<String> warnings) {
        this.session = session;
        this.copies = copies;
        this.warnings = warnings;
    }

    static List<Counter> read(Session session) {
        Map<String, ColumnName> owners =
                IdentityColumn.read(session).stream().collect(toMap(IdentityColumn::sequence, IdentityColumn::column));
        return sequences(session).stream()
                .map(sequence -> {
                    if (sequence.next().bitLength() >= Long.SIZE) {
                        throw new DatabaseFailure(
                                DatabaseFailure.Kind.OTHER,
                                "The position of the sequence " + sequence.name()
                                        + " does not fit 64 bits, so Maskwright cannot carry it.");
                    }
                    return new Counter(
                            DataDictionary.table(sequence.name()),
                            owners.get(sequence.name()),
                            sequence.next().longValue(),
                            false);
                })
                .toList();
    }

    void advance(List<Counter> source) {
        Map<String, IdentityColumn> identities =
                IdentityColumn.read(session).stream().collect(toMap(IdentityColumn::sequence, identity -> identity));
        Map<String, List<ColumnName>> fed = fedColumns();
        for (Sequence sequence : sequences(session)) {
            IdentityColumn identity = identities.get(sequence.name());
            if (identity == null) {
                Stream<Counter> same = source.stream()
                        .filter(counter ->
                                counter.owner() == null && counter.name().name().equals(sequence.name()));
                position(sequence, same, fed.getOrDefault(sequence.name(), List.of()))
                        .ifPresent(next -> session.execute(
                                "ALTER SEQUENCE " + Sql.name(sequence.name()) + " RESTART START WITH " + next));
            } else {
                copyInto(identity.column().table())
                        .flatMap(copy -> position(
                                sequence,
                                source.stream()
                                        .filter(counter -> new ColumnName(
                                                        copy.source().name(),
                                                        identity.column().column())
                                                .equals(counter.owner())),
                                List.of(identity.column())))
                        .ifPresent(next -> session.execute(identity.startingWith(next)));
            }
        }
    }

    /** Even a sequence that looks far enough is set, since its cache may still hold lower values. */
    private Optional<BigInteger> position(Sequence sequence, Stream<Counter> source, List<ColumnName> columns) {
        boolean ascending = sequence.step().signum() > 0;
        List<BigInteger> wanted = new ArrayList<>(
                source.map(counter -> BigInteger.valueOf(counter.value())).toList());
        for (ColumnName column : columns) {
            session.each(
                    "SELECT " + (ascending ? "FLOOR(MAX(" : "CEIL(MIN(") + Sql.name(column.column()) + ")) FROM "
                            + Sql.name(column.table()),
                    row -> Optional.ofNullable(row.getBigDecimal(1))
                            .ifPresent(last -> wanted.add(last.toBigInteger().add(sequence.step()))));
        }
        BigInteger next = wanted.stream().reduce(sequence.next(), ascending ? BigInteger::max : BigInteger::min);
        if (next.compareTo(sequence.lowest()) < 0 || next.compareTo(sequence.highest()) > 0) {
            warnings.accept("The sequence " + sequence.name()
                    + " was left where it is: its range ends before the values that are in use.");
            return Optional.empty();
        }
        return wanted.isEmpty() ? Optional.empty() : Optional.of(next);
    }

    /** The number columns of the job's tables that each plain sequence feeds. */
    private Map<String, List<ColumnName>> fedColumns() {
        Map<String, List<ColumnName>> fed = new HashMap<>();
        session.each(DataDictionary.sql(DEFAULTS), row -> {
            ColumnName column = new ColumnName(DataDictionary.table(row.getString(1)), row.getString(2));
            Matcher call = NEXT_VALUE.matcher(requireNonNullElse(row.getString(3), ""));
            if (call.matches()) {
                fed.computeIfAbsent(call.group(1), unused -> new ArrayList<>()).add(column);
            }
        });
        session.each(DataDictionary.sql(TRIGGERED), row -> {
            List<ColumnName> columns = fed.computeIfAbsent(row.getString(2), unused -> new ArrayList<>());
            copyInto(DataDictionary.table(requireNonNullElse(row.getString(1), "")))
                    .map(TableCopy::target)
                    .filter(table -> table.primaryKey().size() == 1)
                    .ifPresent(table -> columns.add(
                            new ColumnName(table.name(), table.primaryKey().get(0))));
        });
        fed.values()
                .forEach(columns -> columns.removeIf(name -> copyInto(name.table())
                        .flatMap(copy -> copy.target().column(name.column()))
                        .filter(column -> OracleType.of(column) == OracleType.NUMBER)
                        .isEmpty()));
        return fed;
    }

    private Optional<TableCopy> copyInto(TableName table) {
        return copies.stream()
                .filter(copy -> copy.target().name().equals(table))
                .findFirst();
    }

    private static List<Sequence> sequences(Session session) {
        return session.query(
                DataDictionary.sql(SEQUENCES),
                row -> new Sequence(
                        row.getString(1),
                        row.getBigDecimal(2).toBigInteger(),
                        row.getBigDecimal(3).toBigInteger(),
                        row.getBigDecimal(4).toBigInteger(),
                        row.getBigDecimal(5).toBigInteger()));
    }
}
