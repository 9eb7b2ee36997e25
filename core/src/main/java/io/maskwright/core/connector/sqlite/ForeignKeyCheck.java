package io.maskwright.core.connector.sqlite;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.Carryover;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** SQLite does not enforce foreign keys during the load, so those that the copy could have broken are counted after it. */
final class ForeignKeyCheck {
    private ForeignKeyCheck() {}

    /** A key between two tables that are copied as they are holds just as far as it does in the source. */
    static List<TableCopy> atRisk(List<TableCopy> copies) {
        Map<TableName, TableName> targets = new HashMap<>();
        copies.forEach(copy -> targets.put(copy.source().name(), copy.target().name()));
        return copies.stream()
                .filter(copy -> copy.target().foreignKeys().stream()
                        .anyMatch(key -> !Collections.disjoint(key.columns(), copy.masked())
                                || copy.source().foreignKeys().stream()
                                        .noneMatch(own -> own.columns().equals(key.columns())
                                                && key.parent().equals(targets.get(own.parent())))))
                .toList();
    }

    static long orphans(Session session, Table table) {
        return session.number(
                "SELECT count(*) FROM pragma_foreign_key_check(?)", table.name().name());
    }

    static void run(Session session, List<TableCopy> copies, Carryover carryover) {
        for (Carryover.Orphans before : carryover.orphans()) {
            for (TableCopy copy : copies) {
                long added = copy.source().name().equals(before.table())
                        ? orphans(session, copy.target()) - before.count()
                        : 0;
                if (added > 0) {
                    throw new DatabaseFailure(
                            DatabaseFailure.Kind.REJECTED_ROWS,
                            copy.target().name() + " has " + added
                                    + " rows without a parent under its foreign keys "
                                    + copy.target().foreignKeys().stream()
                                            .map(ForeignKey::name)
                                            .collect(joining(", "))
                                    + ". Its masked columns are " + copy.masked()
                                    + ". Copy the parent tables too, and give joined columns one type.");
                }
            }
        }
    }
}
