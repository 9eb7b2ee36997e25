package io.maskwright.core.connector.jdbc;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.Carryover;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.Split;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.problem.Counted;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.ValueKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where foreign keys are not enforced during the load, those that the copy could have broken are counted after it. */
public final class ForeignKeyCheck {
    private ForeignKeyCheck() {}

    /** The orphans that the source already has under the keys at risk, among the rows that are copied. */
    public static List<Carryover.Orphans> countInSource(
            Session session, List<TableCopy> copies, Function<TableName, Stream<Split>> copied) {
        Map<TableName, TableName> targets = new HashMap<>();
        copies.forEach(copy -> targets.put(copy.source().name(), copy.target().name()));
        List<Carryover.Orphans> counts = new ArrayList<>();
        for (TableCopy copy : copies) {
            for (ForeignKey key : copy.target().foreignKeys()) {
                Optional<ForeignKey> original = copy.source().foreignKeys().stream()
                        .filter(own -> own.columns().equals(key.columns())
                                && key.parent().equals(targets.getOrDefault(own.parent(), own.parent())))
                        .findFirst();
                // A key between two tables that are copied as they are holds just as far as it does in the source.
                if (original.filter(own -> targets.containsKey(own.parent())).isEmpty()
                        || !Collections.disjoint(key.columns(), copy.masked())
                        || mayCompareOtherwise(copy, key)) {
                    counts.add(new Carryover.Orphans(
                            key,
                            original.map(own -> copied.apply(own.table())
                                            .mapToLong(rows -> orphans(session, own, rows))
                                            .sum())
                                    .orElse(0L)));
                }
            }
        }
        return counts;
    }

    /** Another kind of database has other collations, under which 'ab' may no longer find 'AB'. */
    private static boolean mayCompareOtherwise(TableCopy copy, ForeignKey key) {
        return !copy.format().equals(copy.loadFormat())
                && key.columns().stream()
                        .flatMap(name -> copy.source().column(name).stream())
                        .anyMatch(column -> column.type().kind() == ValueKind.TEXT);
    }

    public static void run(Session session, Carryover carryover) {
        for (Carryover.Orphans before : carryover.orphans()) {
            ForeignKey key = before.key();
            long added = orphans(session, key) - before.count();
            if (added > 0) {
                throw new DatabaseFailure(
                        DatabaseFailure.Kind.REJECTED_ROWS,
                        key.table() + " has " + Counted.of(added, "row") + " without a parent in " + key.parent()
                                + " under its foreign key " + key.name()
                                + ". Copy the parent table too; if the key is masked, or the target compares text more strictly, its values must be spelled alike in both.");
            }
        }
    }

    /** SQLite's own check gives up on a key whose parent columns are not unique. */
    public static long orphans(Session session, ForeignKey key) {
        return orphans(session, key, Split.WHOLE);
    }

    private static long orphans(Session session, ForeignKey key, Split rows) {
        String children = rows.equals(Split.WHOLE)
                ? Sql.name(key.table())
                : "(SELECT " + Sql.names(key.columns()) + " FROM " + Sql.name(key.table()) + " WHERE "
                        + rows.condition() + ")";
        List<String> child = key.columns().stream()
                .map(column -> "child." + Sql.name(column))
                .toList();
        List<String> parent = key.parentColumns().stream()
                .map(column -> "parent." + Sql.name(column))
                .toList();
        return session.number("SELECT count(*) FROM " + children + " child LEFT JOIN "
                + Sql.name(key.parent()) + " parent ON "
                + IntStream.range(0, child.size())
                        .mapToObj(at -> parent.get(at) + " = " + child.get(at))
                        .collect(joining(" AND "))
                + " WHERE " + parent.get(0) + " IS NULL"
                + child.stream()
                        .map(column -> " AND " + column + " IS NOT NULL")
                        .collect(joining()));
    }
}
