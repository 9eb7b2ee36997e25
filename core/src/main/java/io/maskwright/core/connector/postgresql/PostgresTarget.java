package io.maskwright.core.connector.postgresql;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Carryover;
import io.maskwright.core.connector.Chunks;
import io.maskwright.core.connector.SetAside;
import io.maskwright.core.connector.SharingTarget;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.problem.Sizes;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

final class PostgresTarget extends PostgresDatabase implements SharingTarget {
    /** A unit commits with its record, so a crash that undoes the last commits loses nothing that a restart misses. */
    private static final String SETTINGS =
            "('synchronous_commit', 'off'), ('default_transaction_isolation', 'read committed')";

    /** "maskwrig" in ASCII. Every connection of a run shares this lock, so it lasts until the last one is gone. */
    private static final long RUN_LOCK = 0x6d61736b77726967L;

    private static final String SHARE_RUN_LOCK = "SELECT pg_catalog.pg_advisory_lock_shared(" + RUN_LOCK + ")";

    /** A killed run's connections take a moment to notice. */
    private static final int HOLD_TRIES = 30;

    private static final Duration HOLD_PAUSE = Duration.ofMillis(100);

    /** Besides the job's tables: those whose foreign keys to them must be dropped, and those that theirs reference. */
    private static final String NOT_ALLOWED = Oids.WITH_PARTITIONS + """
            SELECT oid::regclass::text, true FROM pg_class WHERE NOT pg_has_role(relowner, 'USAGE') AND oid IN (SELECT oid FROM member
              UNION SELECT conrelid FROM pg_constraint WHERE confrelid IN (SELECT oid FROM member))
            UNION SELECT confrelid::regclass::text, false FROM pg_constraint WHERE conrelid IN (SELECT oid FROM member)
              AND confrelid NOT IN (SELECT oid FROM member) AND contype = 'f' AND NOT has_any_column_privilege(confrelid, 'REFERENCES')""";

    private static final String CLOSED_SCHEMAS = """
            SELECT name, current_user FROM unnest(?::text[]) name LEFT JOIN pg_namespace n ON nspname = name
            WHERE NOT coalesce(has_schema_privilege(n.oid, 'CREATE'), has_database_privilege(current_database(), 'CREATE'))""";

    private static final String VISIBLE = """
            SELECT has_schema_privilege(n.oid, 'USAGE') AND has_table_privilege(c.oid, 'SELECT') AND NOT row_security_active(c.oid),
              c.relkind = 'p' OR pg_relation_size(c.oid) > 0
            FROM unnest(?::text[], ?::text[]) WITH ORDINALITY g (schema_name, table_name, at)
            JOIN pg_namespace n ON nspname = schema_name JOIN pg_class c ON relnamespace = n.oid AND relname = table_name ORDER BY at""";

    private static final String DEPENDENTS = Oids.WITH_PARTITIONS + """
            SELECT DISTINCT regexp_replace(pg_describe_object(classid, objid, 0), '^rule _RETURN on ', '') FROM pg_depend d
            WHERE deptype = 'n' AND classid <> 'pg_constraint'::regclass
              AND (refclassid = 'pg_class'::regclass AND refobjid IN (SELECT oid FROM member)
                OR refclassid = 'pg_type'::regclass AND refobjid IN (SELECT reltype FROM pg_class JOIN member USING (oid)))
              AND NOT (classid = 'pg_class'::regclass AND objid IN (SELECT oid FROM member))
              AND NOT EXISTS (SELECT FROM pg_depend own WHERE own.classid = d.classid AND own.objid = d.objid
                AND own.deptype IN ('a', 'i') AND own.refobjid IN (SELECT oid FROM member))""";

    PostgresTarget(Access access) {
        super(access, SETTINGS);
    }

    @Override
    public boolean heldByAnother() {
        return pool.with(session -> !session.holds("SELECT pg_catalog.pg_try_advisory_xact_lock(" + RUN_LOCK + ")"));
    }

    @Override
    public boolean hold() {
        try (Session session = pool.borrow()) {
            for (int tries = 0; tries < HOLD_TRIES; tries++) {
                if (session.holds("SELECT pg_catalog.pg_try_advisory_xact_lock(" + RUN_LOCK + ")")) {
                    session.execute(SHARE_RUN_LOCK);
                    dialect.onConnect(SHARE_RUN_LOCK);
                    return true;
                }
                access.cancellation().pause(HOLD_PAUSE);
            }
            return false;
        }
    }

    @Override
    public void joinRun() {
        pool.with(session -> session.execute(SHARE_RUN_LOCK));
        dialect.onConnect(SHARE_RUN_LOCK);
    }

    @Override
    public List<String> schemas() {
        return pool.with(session -> session.texts("""
                SELECT nspname FROM pg_catalog.pg_namespace
                WHERE nspname !~ '^pg_' AND nspname <> 'information_schema' AND has_schema_privilege(oid, 'USAGE')
                ORDER BY lower(nspname), nspname"""));
    }

    /** A table whose rows this user cannot see counts as holding rows if it takes any space. */
    @Override
    public Set<TableName> holdingRows(List<Table> tables) {
        record Seen(boolean visible, boolean takesSpace) {}
        return pool.with(session -> {
            List<Seen> seen = session.query(
                    VISIBLE,
                    row -> new Seen(row.getBoolean(1), row.getBoolean(2)),
                    tables.stream().map(table -> table.name().schema()).toArray(String[]::new),
                    tables.stream().map(table -> table.name().name()).toArray(String[]::new));
            Set<TableName> holding = new TreeSet<>();
            List<Integer> unsure = new ArrayList<>();
            for (int i = 0; i < seen.size(); i++) {
                if (seen.get(i).takesSpace() && seen.get(i).visible()) {
                    unsure.add(i);
                } else if (seen.get(i).takesSpace()) {
                    holding.add(tables.get(i).name());
                }
            }
            for (List<Integer> chunk : Chunks.of(unsure, 100)) {
                session.each(
                        chunk.stream()
                                .map(i -> "SELECT " + i + " WHERE EXISTS (SELECT FROM "
                                        + CopyReader.rowsOf(tables.get(i)) + ")")
                                .collect(joining(" UNION ALL ")),
                        row -> holding.add(tables.get(row.getInt(1)).name()));
                session.commit();
            }
            return holding;
        });
    }

    /** Their statistics may: it is cheap to look, so the answer is always yes. */
    @Override
    public boolean holdsDeletedRows() {
        return true;
    }

    @Override
    public List<Finding> checkWritable(List<Table> existing, Set<String> schemas, long bytesNeeded) {
        return pool.with(session -> {
            if (session.holds("SELECT current_setting('transaction_read_only')::boolean")) {
                return List.of(
                        Finding.failure(
                                "Privileges",
                                "The target is read-only: a standby, or set to refuse writes. Choose a database that takes them."));
            }
            List<Finding> findings = new ArrayList<>();
            List<TableName> names = Oids.names(existing);
            session.each(
                    NOT_ALLOWED,
                    row -> findings.add(Finding.failure(
                            "Privileges",
                            row.getBoolean(2)
                                    ? "The target's user does not own " + row.getString(1)
                                            + ", so its keys and indexes cannot be set aside for the load."
                                            + " Connect as the owner, or as a member of the owner's role."
                                    : "The target's user could not restore the foreign keys to " + row.getString(1)
                                            + ". Grant it REFERENCES on that table.")),
                    Oids.parameter(names));
            session.each(
                    CLOSED_SCHEMAS,
                    row -> findings.add(Finding.failure(
                            "Privileges",
                            "The target's user cannot create tables in the schema " + row.getString(1)
                                    + ". Run: GRANT CREATE ON SCHEMA " + Sql.name(row.getString(1)) + " TO "
                                    + Sql.name(row.getString(2)))),
                    (Object) schemas.toArray(String[]::new));
            findings.addAll(Sequences.checkWritable(session, names));
            findings.addAll(MaterializedViews.checkOwned(session, names));
            findings.add(Finding.passed(
                    "Space",
                    "The target needs about " + Sizes.text(bytesNeeded)
                            + ". PostgreSQL does not report its free disk space, so check that on the server."));
            return findings;
        });
    }

    @Override
    public List<String> dependents(Collection<TableName> tables) {
        return pool.with(session -> session.texts(DEPENDENTS, Oids.parameter(tables)));
    }

    @Override
    public boolean loadsInBundles() {
        return true;
    }

    @Override
    public boolean confirmsLoadedRows() {
        return true;
    }

    @Override
    public List<SetAside> obstacles(Collection<TableName> tables, Set<TableName> large) {
        return pool.with(session -> PostgresObstacles.list(session, List.copyOf(tables)));
    }

    @Override
    public boolean isPlainIndex(SetAside object) {
        return PostgresObstacles.isPlainIndex(object);
    }

    @Override
    public Transaction begin() {
        return new PostgresTransaction(pool.borrow());
    }

    @Override
    public void finish(List<TableCopy> copies, Carryover carryover, Consumer<String> warnings) {
        try (Session session = pool.borrow()) {
            Sequences.advance(session, copies, carryover.counters());
            session.commit();
            MaterializedViews.refresh(session, targets(copies), carryover.populatedViews(), warnings);
        }
    }

    /** Truncating gave each table new files, so only statistics can still hold old values. */
    @Override
    public void scrub(List<TableCopy> copies, Consumer<String> warnings) {
        try (Session session = pool.borrow()) {
            new StaleStatistics(session).remove(targets(copies), warnings);
        }
    }

    private static List<TableName> targets(List<TableCopy> copies) {
        return copies.stream().map(copy -> copy.target().name()).toList();
    }
}
