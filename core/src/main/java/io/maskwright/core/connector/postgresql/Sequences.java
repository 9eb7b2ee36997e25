package io.maskwright.core.connector.postgresql;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import io.maskwright.core.connector.Carryover.Counter;
import io.maskwright.core.connector.Chunks;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.ValueKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Carries the positions of sequences. A target's sequence only ever moves forward. */
final class Sequences {
    /** Each sequence, once for every column that owns it or takes its default from it. */
    private static final String ALL = """
            SELECT n.nspname, c.relname, s.seqincrement > 0 AS ascending, s.seqmin, s.seqmax, current_user,
              has_schema_privilege(n.oid, 'USAGE') AND has_sequence_privilege(c.oid, 'SELECT') AS readable,
              has_schema_privilege(n.oid, 'USAGE') AND has_sequence_privilege(c.oid, 'UPDATE') AS writable,
              tn.nspname AS table_schema, t.relname AS table_name, a.attname
            FROM pg_sequence s JOIN pg_class c ON c.oid = s.seqrelid JOIN pg_namespace n ON n.oid = c.relnamespace
            LEFT JOIN (SELECT objid AS sequence, refobjid AS owner, refobjsubid AS attnum FROM pg_depend
                WHERE classid = 'pg_class'::regclass AND refclassid = 'pg_class'::regclass AND refobjsubid > 0 AND deptype IN ('a', 'i')
              UNION SELECT d.refobjid, f.adrelid, f.adnum FROM pg_depend d JOIN pg_attrdef f ON f.oid = d.objid
                WHERE d.classid = 'pg_attrdef'::regclass AND d.refclassid = 'pg_class'::regclass) feeds ON feeds.sequence = c.oid
            LEFT JOIN pg_class t ON t.oid = feeds.owner LEFT JOIN pg_namespace tn ON tn.oid = t.relnamespace
            LEFT JOIN pg_attribute a ON a.attrelid = feeds.owner AND a.attnum = feeds.attnum
            WHERE\s""" + Oids.USER_SCHEMA;

    private static final int PER_QUERY = 200;

    private record Sequence(
            TableName name,
            @Nullable ColumnName owner,
            boolean ascending,
            long min,
            long max,
            boolean readable,
            boolean writable,
            String user) {}

    private record Position(long value, boolean used) {}

    private Sequences() {}

    static List<Finding> checkReadable(Session session, List<TableName> tables) {
        return check(session, tables, Sequence::readable, "read in the source", "SELECT");
    }

    static List<Finding> checkWritable(Session session, List<TableName> tables) {
        return check(
                session,
                tables,
                sequence -> sequence.readable() && sequence.writable(),
                "set in the target",
                "SELECT, UPDATE");
    }

    private static List<Finding> check(
            Session session, List<TableName> tables, Predicate<Sequence> allowed, String what, String privileges) {
        Set<TableName> inJob = Set.copyOf(tables);
        return all(session).stream()
                .filter(allowed.negate())
                .filter(sequence -> sequence.owner() == null
                        || inJob.contains(sequence.owner().table()))
                .map(sequence -> new Finding(
                        sequence.owner() == null ? Finding.Severity.WARNING : Finding.Severity.FAILED,
                        "Privileges",
                        "The position of the sequence " + sequence.name() + " cannot be " + what + ". Run: GRANT "
                                + privileges + " ON SEQUENCE " + Sql.name(sequence.name()) + " TO "
                                + Sql.name(sequence.user())))
                .distinct()
                .toList();
    }

    static List<Counter> read(Session session) {
        List<Sequence> readable =
                all(session).stream().filter(Sequence::readable).toList();
        Map<TableName, Position> positions = positions(session, readable);
        return readable.stream()
                .map(sequence -> {
                    Position position = requireNonNull(positions.get(sequence.name()));
                    return new Counter(sequence.name(), sequence.owner(), position.value(), position.used());
                })
                .toList();
    }

    /** Moves each of the target's sequences past the source's, and past the values of the column that it feeds. */
    static void advance(Session session, List<TableCopy> copies, List<Counter> counters) {
        Map<TableName, TableCopy> byTarget =
                copies.stream().collect(toMap(copy -> copy.target().name(), copy -> copy));
        Map<ColumnName, Counter> byOwner = new HashMap<>();
        Map<TableName, Counter> byName = new HashMap<>();
        for (Counter counter : counters) {
            byName.put(counter.name(), counter);
            if (counter.owner() != null) {
                byOwner.put(counter.owner(), counter);
            }
        }
        List<Sequence> sequences = all(session).stream()
                .filter(sequence -> sequence.readable() && sequence.writable())
                .toList();
        Map<TableName, Position> before = positions(session, sequences);
        Map<TableName, Position> after = new HashMap<>(before);
        for (Sequence sequence : sequences) {
            ColumnName owner = sequence.owner();
            TableCopy copy = owner == null ? null : byTarget.get(owner.table());
            Counter counter = byName.get(sequence.name());
            List<Position> wanted = new ArrayList<>();
            if (owner != null && copy != null) {
                counter = byOwner.getOrDefault(new ColumnName(copy.source().name(), owner.column()), counter);
                if (counter == null || copy.masked().contains(owner.column())) {
                    wanted.addAll(lastLoaded(session, sequence, copy.target(), owner.column()));
                }
            }
            if (counter != null) {
                wanted.add(new Position(counter.value(), counter.used()));
            }
            wanted.forEach(
                    position -> after.merge(sequence.name(), position, (one, other) -> further(sequence, one, other)));
        }
        List<String> moves = after.entrySet().stream()
                .filter(entry -> !entry.getValue().equals(before.get(entry.getKey())))
                .map(entry -> "(" + Sql.text(Sql.name(entry.getKey())) + ", "
                        + entry.getValue().value() + "::numeric::bigint, "
                        + entry.getValue().used() + ")")
                .toList();
        for (List<String> chunk : Chunks.of(moves, PER_QUERY)) {
            session.execute("SELECT pg_catalog.setval(name::regclass, value, used) FROM (VALUES "
                    + String.join(", ", chunk) + ") moves (name, value, used)");
        }
    }

    private static List<Position> lastLoaded(Session session, Sequence sequence, Table table, String column) {
        ValueKind kind = table.column(column).map(found -> found.type().kind()).orElse(ValueKind.OTHER);
        if (kind != ValueKind.INTEGER && kind != ValueKind.DECIMAL) {
            return List.of();
        }
        // Values beyond the sequence's range can never collide with what it hands out.
        return session.query(
                "SELECT " + Sql.name(column) + "::bigint FROM " + CopyReader.rowsOf(table) + " WHERE "
                        + Sql.name(column) + " BETWEEN " + sequence.min() + " AND " + sequence.max() + " ORDER BY "
                        + Sql.name(column) + (sequence.ascending() ? " DESC" : "") + " LIMIT 1",
                row -> new Position(row.getLong(1), true));
    }

    private static Position further(Sequence sequence, Position current, Position wanted) {
        if (wanted.value() == current.value()) {
            return wanted.used() ? wanted : current;
        }
        if ((wanted.value() > current.value()) != sequence.ascending()) {
            return current;
        }
        long within = Math.max(sequence.min(), Math.min(sequence.max(), wanted.value()));
        return within == wanted.value() ? wanted : new Position(within, true);
    }

    private static Map<TableName, Position> positions(Session session, List<Sequence> sequences) {
        Map<TableName, Position> positions = new HashMap<>();
        for (List<TableName> chunk :
                Chunks.of(sequences.stream().map(Sequence::name).distinct().toList(), PER_QUERY)) {
            session.each(
                    IntStream.range(0, chunk.size())
                            .mapToObj(i -> "SELECT " + i + ", last_value, is_called FROM " + Sql.name(chunk.get(i)))
                            .collect(joining(" UNION ALL ")),
                    row -> positions.put(chunk.get(row.getInt(1)), new Position(row.getLong(2), row.getBoolean(3))));
        }
        return positions;
    }

    private static List<Sequence> all(Session session) {
        return session.query(
                ALL,
                row -> new Sequence(
                        Oids.name(row),
                        row.getString("attname") == null
                                ? null
                                : new ColumnName(
                                        new TableName(row.getString("table_schema"), row.getString("table_name")),
                                        row.getString("attname")),
                        row.getBoolean("ascending"),
                        row.getLong("seqmin"),
                        row.getLong("seqmax"),
                        row.getBoolean("readable"),
                        row.getBoolean("writable"),
                        row.getString("current_user")));
    }
}
