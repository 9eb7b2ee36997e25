package io.maskwright.core.connector.postgresql;

import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.function.Consumer;

/**
 * Removes statistics that still hold values of replaced rows. ANALYZE leaves them where it finds no rows and where a
 * column's statistics are switched off.
 */
record StaleStatistics(Session session) {
    private static final String ANCESTORS = Oids.WITH_PARTITIONS + """
            , above AS (SELECT inhparent AS oid FROM pg_inherits WHERE inhrelid IN (SELECT oid FROM given)
              UNION SELECT inhparent FROM pg_inherits JOIN above ON inhrelid = oid)
            SELECT oid::regclass::text FROM above""";

    private static final String STALE = Oids.WITH_PARTITIONS + """
            SELECT c.oid::regclass::text, quote_ident(a.attname), format_type(a.atttypid, a.atttypmod)
              || coalesce(' COLLATE ' || (SELECT collnamespace::regnamespace || '.' || quote_ident(collname) FROM pg_collation WHERE oid = attcollation), '')
            FROM member JOIN pg_class c USING (oid) JOIN pg_namespace n ON n.oid = c.relnamespace
            JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped
            WHERE (c.reltuples <= 0 OR a.attstattarget = 0) AND EXISTS (SELECT FROM pg_stats s WHERE s.schemaname = n.nspname
              AND s.tablename = c.relname AND s.attname = a.attname AND (s.most_common_vals IS NOT NULL OR s.histogram_bounds IS NOT NULL))
            ORDER BY c.relispartition, c.oid, a.attnum""";

    private record Stale(String table, String column, String type) {}

    void remove(List<TableName> tables, Consumer<String> warnings) {
        Object parameter = Oids.parameter(tables);
        for (String ancestor : session.texts(ANCESTORS, parameter)) {
            session.execute("ANALYZE " + ancestor);
        }
        session.commit();
        for (Stale stale : find(parameter)) {
            // Giving a column its own type again is the one way for an owner to drop its statistics.
            session.execute("DO "
                    + Sql.text("BEGIN EXECUTE "
                            + Sql.text("ALTER TABLE " + stale.table() + " ALTER COLUMN " + stale.column() + " TYPE "
                                    + stale.type())
                            + "; EXCEPTION WHEN OTHERS THEN NULL; END"));
            session.commit();
        }
        find(parameter).stream()
                .map(Stale::table)
                .distinct()
                .forEach(table -> warnings.accept("The statistics of " + table
                        + " still hold values of its old rows, and only a superuser can remove them. Have one run: DELETE FROM pg_statistic WHERE starelid = "
                        + Sql.text(table) + "::regclass"));
    }

    private List<Stale> find(Object tables) {
        return session.query(STALE, row -> new Stale(row.getString(1), row.getString(2), row.getString(3)), tables);
    }
}
