package io.maskwright.core.connector.postgresql;

import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.function.Consumer;

/** Rebuilds materialized views from the loaded tables, since each holds a copy of what they held before. */
final class MaterializedViews {
    /** A view that calls a function may read anything, so it counts as reading the loaded tables. */
    private static final String QUERY = Oids.WITH_PARTITIONS + """
            , reads AS (SELECT DISTINCT r.ev_class AS reader, d.refobjid AS input, d.refclassid = 'pg_proc'::regclass AS routine
                FROM pg_rewrite r JOIN pg_depend d ON d.classid = 'pg_rewrite'::regclass AND d.objid = r.oid
                WHERE r.ev_class >= 16384 AND r.ev_type = '1' AND d.refobjid <> r.ev_class
                  AND d.refclassid IN ('pg_class'::regclass, 'pg_proc'::regclass)
                UNION SELECT inhparent, inhrelid, false FROM pg_inherits),
              closure AS (SELECT oid AS view, oid AS input, false AS routine FROM pg_class WHERE relkind = 'm'
                UNION SELECT view, reads.input, reads.routine FROM closure JOIN reads ON reads.reader = closure.input AND NOT closure.routine)
            SELECT n.nspname, c.relname, c.relispopulated, pg_has_role(c.relowner, 'USAGE') AS owned,
              bool_or(member.oid IS NOT NULL) AS reads_loaded, bool_or(routine) AS calls_routine,
              bool_or(i.relkind = 'f') AS reads_foreign
            FROM closure JOIN pg_class c ON c.oid = view JOIN pg_namespace n ON n.oid = c.relnamespace
            LEFT JOIN member ON member.oid = input AND NOT routine LEFT JOIN pg_class i ON i.oid = input AND NOT routine
            GROUP BY n.nspname, c.relname, c.relispopulated, c.relowner
            ORDER BY count(DISTINCT input)""";

    private record View(
            TableName name,
            boolean populated,
            boolean owned,
            boolean readsLoaded,
            boolean callsRoutine,
            boolean readsForeign) {
        boolean stale() {
            return populated && (readsLoaded || callsRoutine);
        }
    }

    private MaterializedViews() {}

    static List<Finding> checkOwned(Session session, List<TableName> tables) {
        return list(session, tables).stream()
                .filter(view -> view.stale() && !view.owned())
                .map(view -> new Finding(
                        view.readsLoaded() ? Finding.Severity.FAILED : Finding.Severity.WARNING,
                        "Privileges",
                        "The target's materialized view " + view.name()
                                + " would keep its old rows, since only its owner can refresh it."
                                + " Connect as its owner, or drop it."))
                .toList();
    }

    /** A view reads more than any view that it reads, so the query's order puts each after its inputs. */
    static void refresh(
            Session session, List<TableName> tables, List<TableName> populatedInSource, Consumer<String> warnings) {
        for (View view : list(session, tables)) {
            if (!view.owned() || !(view.stale() || (!view.populated() && populatedInSource.contains(view.name())))) {
                continue;
            }
            String name = Sql.name(view.name());
            if (view.readsForeign()) {
                session.execute("REFRESH MATERIALIZED VIEW " + name + " WITH NO DATA");
                warnings.accept("The materialized view " + view.name()
                        + " is left unpopulated, because it reads a foreign table.");
            } else {
                session.execute("SET LOCAL row_security = on; REFRESH MATERIALIZED VIEW " + name + "; ANALYZE " + name);
            }
            session.commit();
        }
    }

    private static List<View> list(Session session, List<TableName> tables) {
        if (!session.holds("SELECT EXISTS (SELECT FROM pg_catalog.pg_class WHERE relkind = 'm')")) {
            return List.of();
        }
        return session.query(
                QUERY,
                row -> new View(
                        Oids.name(row),
                        row.getBoolean("relispopulated"),
                        row.getBoolean("owned"),
                        row.getBoolean("reads_loaded"),
                        row.getBoolean("calls_routine"),
                        row.getBoolean("reads_foreign")),
                Oids.parameter(tables));
    }
}
