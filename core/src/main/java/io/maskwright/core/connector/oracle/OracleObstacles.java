package io.maskwright.core.connector.oracle;

import io.maskwright.core.connector.SetAside;
import io.maskwright.core.connector.SetAside.Kind;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Lists what is now in the way of a load. Primary keys, unique keys and validated checks stay, since the rows must
 * satisfy them anyway. Indexes are dropped, because TRUNCATE would make an unusable one valid again.
 */
record OracleObstacles(Session session, Set<TableName> tables, int parallelism) {
    private static final int NAME_TAKEN = 955;
    private static final int NO_SUCH_INDEX = 1418;
    private static final int CONSTRAINT_NAME_TAKEN = 2264;
    private static final int FOREIGN_KEY_EXISTS = 2275;

    private static final String TRIGGERS = """
            SELECT table_name, owner, trigger_name FROM all_triggers
            WHERE table_owner = :schema AND base_object_type = 'TABLE' AND status = 'ENABLED' ORDER BY owner, trigger_name""";

    private static final String UNVALIDATED_CHECKS = """
            SELECT table_name, constraint_name FROM all_constraints
            WHERE owner = :schema AND constraint_type = 'C' AND status = 'ENABLED' AND validated = 'NOT VALIDATED' ORDER BY constraint_name""";

    /** Where partitions come by themselves, a saved list of them may no longer match the table. */
    private static final String INDEXES = """
            SELECT i.table_name, i.index_name, i.status FROM all_indexes i
            WHERE i.owner = :schema AND i.table_owner = i.owner AND (i.uniqueness = 'NONUNIQUE' OR i.status = 'UNUSABLE') AND i.generated = 'N'
              AND i.index_type IN ('NORMAL', 'NORMAL/REV', 'BITMAP', 'FUNCTION-BASED NORMAL', 'FUNCTION-BASED BITMAP') AND i.join_index = 'NO'
              AND NOT EXISTS (SELECT 1 FROM all_constraints k WHERE k.owner = i.owner AND k.index_name = i.index_name)
              AND NOT EXISTS (SELECT 1 FROM all_part_tables p WHERE i.partitioned = 'YES' AND p.owner = i.owner AND p.table_name = i.table_name
                AND (p.interval IS NOT NULL OR p.autolist = 'YES'))
            ORDER BY i.index_name""";

    private record Index(TableName table, String name, boolean usable) {}

    List<SetAside> list(Set<TableName> large) {
        return Stream.of(triggers(), identities(), views(), foreignKeys(), checks(), indexes(large))
                .flatMap(kind -> kind)
                .toList();
    }

    private Stream<SetAside> triggers() {
        return onTables(TRIGGERS, row -> {
            TableName trigger = new TableName(row.getString(2), row.getString(3));
            String alter = "ALTER TRIGGER " + Sql.name(trigger);
            return new SetAside(
                    Kind.TRIGGER,
                    DataDictionary.table(row.getString(1)),
                    trigger.toString(),
                    null,
                    List.of(alter + " DISABLE"),
                    List.of(alter + " ENABLE"));
        });
    }

    /** Like a trigger, ALWAYS is in the way of every insert, in place too. */
    private Stream<SetAside> identities() {
        return IdentityColumn.read(session).stream()
                .filter(identity -> identity.generation().equals("ALWAYS")
                        && tables.contains(identity.column().table()))
                .map(identity -> new SetAside(
                        Kind.TRIGGER,
                        identity.column().table(),
                        "the identity of " + identity.column().column(),
                        null,
                        List.of(identity.generated("BY DEFAULT")),
                        List.of(identity.generated("ALWAYS"))));
    }

    private Stream<SetAside> views() {
        return MaterializedView.reading(session, tables).stream()
                .filter(MaterializedView::onCommit)
                .map(view -> {
                    String alter = "ALTER MATERIALIZED VIEW " + Sql.name(view.name()) + " REFRESH ON ";
                    return new SetAside(
                            Kind.TRIGGER,
                            tables.stream()
                                    .filter(view::reads)
                                    .sorted()
                                    .findFirst()
                                    .orElseThrow(),
                            "the refresh of " + view.name(),
                            null,
                            List.of(alter + "DEMAND"),
                            List.of(view.refresh(), alter + "COMMIT"));
                });
    }

    /** A key goes with a parent that is created anew, so restoring first adds it if it is gone. */
    private Stream<SetAside> foreignKeys() {
        return OracleForeignKey.read(session).stream()
                .filter(rule -> rule.enabled()
                        && (tables.contains(rule.key().table())
                                || tables.contains(rule.key().parent())))
                .map(rule -> {
                    ForeignKey key = rule.key();
                    return new SetAside(
                            Kind.FOREIGN_KEY,
                            key.table(),
                            key.name(),
                            key,
                            List.of(switched(key.table(), "DISABLE", key.name())),
                            List.of(
                                    Repeatable.doneIf(
                                            rule.addition("DISABLE"), CONSTRAINT_NAME_TAKEN, FOREIGN_KEY_EXISTS),
                                    switched(key.table(), rule.state(), key.name())));
                });
    }

    /** The source may hold older rows that break them, so like triggers they are off for a swap in place too. */
    private Stream<SetAside> checks() {
        return onTables(UNVALIDATED_CHECKS, row -> {
            TableName table = DataDictionary.table(row.getString(1));
            String name = row.getString(2);
            return new SetAside(
                    Kind.TRIGGER,
                    table,
                    name,
                    null,
                    List.of(switched(table, "DISABLE", name)),
                    List.of(switched(table, "ENABLE NOVALIDATE", name)));
        });
    }

    private Stream<SetAside> indexes(Set<TableName> large) {
        return session
                .query(
                        DataDictionary.sql(INDEXES),
                        row -> new Index(
                                DataDictionary.table(row.getString(1)),
                                row.getString(2),
                                !row.getString(3).equals("UNUSABLE")))
                .stream()
                .filter(index -> tables.contains(index.table()) && (large.contains(index.table()) || !index.usable()))
                .map(this::dropped);
    }

    private SetAside dropped(Index index) {
        List<String> restore =
                new ArrayList<>(Ddl.statements(DataDictionary.definition(session, "INDEX", index.name())));
        String create = restore.get(0);
        String alter = "ALTER INDEX " + Sql.name(index.name()) + " ";
        restore.set(0, Repeatable.doneIf(Ddl.withParallelism(create, parallelism), NAME_TAKEN));
        if (parallelism != 0) {
            // The degree of the build would stay on the index, and change the plans of queries.
            restore.add(1, alter + Ddl.parallelClause(create));
        }
        if (!index.usable() && restore.stream().noneMatch(statement -> statement.endsWith("UNUSABLE"))) {
            restore.add(alter + "UNUSABLE");
        }
        return new SetAside(
                Kind.INDEX,
                index.table(),
                index.name(),
                null,
                List.of(Repeatable.doneIf("DROP INDEX " + Sql.name(index.name()), NO_SUCH_INDEX)),
                restore);
    }

    private Stream<SetAside> onTables(String sql, Session.RowReader<SetAside> reader) {
        return session.query(DataDictionary.sql(sql), reader).stream()
                .filter(object -> tables.contains(object.table()));
    }

    private static String switched(TableName table, String state, String constraint) {
        return "ALTER TABLE " + Sql.name(table) + " " + state + " CONSTRAINT " + Sql.name(constraint);
    }
}
