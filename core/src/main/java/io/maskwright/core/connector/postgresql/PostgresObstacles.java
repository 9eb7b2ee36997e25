package io.maskwright.core.connector.postgresql;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import io.maskwright.core.connector.SetAside;
import io.maskwright.core.connector.SetAside.Kind;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.TableName;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Lists what must be out of the way during a load, with the SQL that puts each object back exactly as it was. */
final class PostgresObstacles {
    private static final String TRIGGERS = Oids.WITH_PARTITIONS + """
            SELECT root, oid::regclass::text AS on_table, 'TRIGGER ' || quote_ident(tgname) AS object, tgenabled::text AS mode
              FROM (SELECT m.*, tgname, tgenabled, tgisinternal, tgconstraint FROM member m JOIN pg_trigger ON tgrelid = m.oid) t
              WHERE tgenabled <> 'D' AND (NOT tgisinternal OR tgconstraint = 0
                OR (SELECT contype FROM pg_constraint k WHERE k.oid = tgconstraint) = 't')
            UNION ALL SELECT root, m.oid::regclass::text, 'RULE ' || quote_ident(rulename), ev_enabled::text
              FROM member m JOIN pg_rewrite ON ev_class = m.oid WHERE ev_enabled <> 'D'
            UNION ALL SELECT root, oid::regclass::text, 'ROW LEVEL SECURITY', 'F' FROM member JOIN pg_class USING (oid) WHERE relforcerowsecurity""";

    /** A partition's copy of its parent's key comes back with it, but under the parent's name unless it is added first. */
    private static final String KEYS_AND_CHECKS = Oids.WITH_PARTITIONS + "SELECT " + PostgresCatalog.KEY_COLUMNS + """
            , k.contype = 'f' AS foreign_key, k.conname, k.conrelid::regclass::text AS on_table, pg_get_constraintdef(k.oid) AS definition,
              quote_literal(obj_description(k.oid, 'pg_constraint')) AS comment, n.nspname, c.relname,
              pn.nspname AS parent_schema, p.relname AS parent_name,
              ARRAY(SELECT format('ALTER TABLE %s ADD CONSTRAINT %I %s', o.conrelid::regclass, o.conname, pg_get_constraintdef(o.oid))
                FROM pg_constraint o WHERE c.relkind = 'p' AND o.conparentid = k.oid AND o.confrelid = k.confrelid AND o.conname <> k.conname) AS renamed
            FROM pg_constraint k
            JOIN pg_class c ON c.oid = coalesce(pg_partition_root(k.conrelid), k.conrelid) JOIN pg_namespace n ON n.oid = c.relnamespace
            LEFT JOIN pg_class p ON p.oid = coalesce(pg_partition_root(k.confrelid), k.confrelid) LEFT JOIN pg_namespace pn ON pn.oid = p.relnamespace
            WHERE k.contype = 'f' AND k.conparentid = 0 AND (k.conrelid IN (SELECT oid FROM member) OR k.confrelid IN (SELECT oid FROM member))
              OR k.contype = 'c' AND NOT k.convalidated AND k.coninhcount = 0 AND k.conrelid IN (SELECT oid FROM member)
            ORDER BY k.oid""";

    /** Indexes of partitions follow the index that they are part of. One that a view relies on cannot be dropped. */
    private static final String INDEXES = Oids.WITH_PARTITIONS + """
            SELECT m.root, coalesce(pg_partition_root(x.oid), x.oid)::oid AS family, x.relname, x.oid::regclass::text AS full_name,
              m.oid::regclass::text AS on_table, x.relkind = 'I' AS partitioned, pg_get_indexdef(x.oid) AS definition, i.indisvalid,
              (SELECT inhparent::regclass::text FROM pg_inherits WHERE inhrelid = x.oid) AS parent,
              (SELECT quote_ident(spcname) FROM pg_tablespace WHERE oid = x.reltablespace) AS tablespace,
              i.indisclustered, i.indisreplident, quote_literal(obj_description(x.oid, 'pg_class')) AS comment,
              ARRAY(SELECT format('ALTER INDEX %s ALTER COLUMN %s SET STATISTICS %s', x.oid::regclass, attnum, attstattarget)
                FROM pg_attribute WHERE attrelid = x.oid AND attstattarget >= 0) AS statistics,
              k.contype, k.condeferrable, k.condeferred, pg_get_constraintdef(k.oid) AS constraint_definition,
              quote_literal(obj_description(k.oid, 'pg_constraint')) AS constraint_comment, array_to_string(x.reloptions, ', ') AS options,
              EXISTS (SELECT FROM pg_depend d WHERE d.refclassid = 'pg_constraint'::regclass AND d.refobjid = k.oid AND d.deptype = 'n') AS relied_on
            FROM member m JOIN pg_index i ON i.indrelid = m.oid JOIN pg_class x ON x.oid = i.indexrelid
            LEFT JOIN pg_constraint k ON k.conindid = x.oid AND k.contype IN ('p', 'u', 'x')
            ORDER BY m.root, family, (SELECT count(*) FROM pg_partition_ancestors(x.oid)), x.oid""";

    private static final Pattern TAKES_INDEX_OVER = Pattern.compile("(?s)ALTER TABLE ONLY .* USING INDEX ");
    private static final Pattern ON_COLUMNS =
            Pattern.compile("CREATE (?:\"[^\"]*+\"|[^\"(])*+\\((?:\"[^\"]*+\"|[^\"()])*+\\)");

    /**
     * One index.
     *
     * @param build the slow part, which shares its table with other builds; empty if the constraint must build it
     * @param constrain the statements that make it a constraint
     */
    private record Index(
            TableName table,
            long family,
            String name,
            String fullName,
            String onTable,
            boolean stays,
            List<String> build,
            List<String> constrain,
            List<String> attach) {}

    private final List<TableName> tables;
    private final List<SetAside> found = new ArrayList<>();

    private PostgresObstacles(List<TableName> tables) {
        this.tables = tables;
    }

    static List<SetAside> list(Session session, List<TableName> tables) {
        PostgresObstacles obstacles = new PostgresObstacles(tables);
        Object parameter = Oids.parameter(tables);
        Oids.qualifyNames(session);
        session.each(TRIGGERS, obstacles::addTrigger, parameter);
        session.each(KEYS_AND_CHECKS, obstacles::addKeyOrCheck, parameter);
        session.query(INDEXES, obstacles::index, parameter).stream()
                .collect(groupingBy(Index::family, LinkedHashMap::new, Collectors.toList()))
                .values()
                .forEach(obstacles::addFamily);
        return obstacles.found;
    }

    /**
     * A B-tree on columns, or the key that takes one over. Other kinds may learn from the rows that they are built on,
     * and an expression has statistics of its own, which may go on holding values of replaced rows.
     */
    static boolean isPlainIndex(SetAside object) {
        return switch (object.kind()) {
            case INDEX ->
                object.restore().stream()
                        .anyMatch(sql ->
                                buildsBtree(sql) && ON_COLUMNS.matcher(sql).lookingAt());
            case CONSTRAINT -> TAKES_INDEX_OVER.matcher(object.restore().get(0)).lookingAt();
            default -> false;
        };
    }

    private static boolean buildsBtree(String sql) {
        return sql.startsWith("CREATE ") && sql.contains(" USING btree (");
    }

    private void addTrigger(ResultSet row) throws SQLException {
        String alter = "ALTER TABLE ONLY " + row.getString("on_table");
        String object = row.getString("object");
        String mode = row.getString("mode");
        String enable = switch (mode) {
            case "F" -> " FORCE ";
            case "A" -> " ENABLE ALWAYS ";
            case "R" -> " ENABLE REPLICA ";
            default -> " ENABLE ";
        };
        found.add(new SetAside(
                Kind.TRIGGER,
                tables.get(row.getInt("root") - 1),
                object + " ON " + row.getString("on_table"),
                null,
                List.of(alter + (mode.equals("F") ? " NO FORCE " : " DISABLE ") + object),
                List.of(alter + enable + object)));
    }

    private void addKeyOrCheck(ResultSet row) throws SQLException {
        String name = row.getString("conname");
        String onTable = row.getString("on_table");
        TableName table = Oids.name(row);
        ForeignKey key = row.getBoolean("foreign_key")
                ? new ForeignKey(
                        name,
                        table,
                        Oids.texts(row, "columns"),
                        new TableName(row.getString("parent_schema"), row.getString("parent_name")),
                        Oids.texts(row, "parent_columns"))
                : null;
        String add = "ALTER TABLE " + onTable + " ADD CONSTRAINT " + Sql.name(name) + " " + row.getString("definition");
        List<String> restore = new ArrayList<>(Oids.texts(row, "renamed"));
        restore.addAll(key == null ? List.of(add) : WorkMemory.fitted(Sql.name(key.parent()), add));
        addComment(restore, "CONSTRAINT " + Sql.name(name) + " ON " + onTable, row.getString("comment"));
        found.add(new SetAside(
                key == null ? Kind.CONSTRAINT : Kind.FOREIGN_KEY,
                table,
                name + " ON " + onTable,
                key,
                List.of(dropConstraint(onTable, name)),
                restore));
    }

    private Index index(ResultSet row) throws SQLException {
        String name = Sql.name(row.getString("relname"));
        String fullName = row.getString("full_name");
        String onTable = row.getString("on_table");
        String type = row.getString("contype");
        String alter = "ALTER TABLE ONLY " + onTable;
        List<String> build = new ArrayList<>();
        List<String> constrain = new ArrayList<>();
        boolean builtApart = type == null
                || (!type.equals("x")
                        && !row.getBoolean("partitioned")
                        && row.getString("parent") == null
                        && !row.getString("constraint_definition").contains("WITHOUT OVERLAPS"));
        List<String> creation = builtApart ? build : constrain;
        creation.add("SET LOCAL default_tablespace = " + requireNonNullElse(row.getString("tablespace"), "''"));
        String create = builtApart
                ? row.getString("definition")
                : alter + " ADD CONSTRAINT " + name + " " + row.getString("constraint_definition");
        creation.addAll(buildsBtree(create) ? WorkMemory.fitted(onTable, create) : List.of(create));
        if (!builtApart && row.getString("options") != null && !row.getBoolean("partitioned")) {
            creation.add("ALTER INDEX " + fullName + " SET (" + row.getString("options") + ")");
        }
        if (builtApart && type != null) {
            constrain.add(alter + " ADD CONSTRAINT " + name + (type.equals("p") ? " PRIMARY KEY" : " UNIQUE")
                    + " USING INDEX " + name + (row.getBoolean("condeferrable") ? " DEFERRABLE" : "")
                    + (row.getBoolean("condeferred") ? " INITIALLY DEFERRED" : ""));
        }
        addComment(constrain, "CONSTRAINT " + name + " ON " + onTable, row.getString("constraint_comment"));
        // These lock the whole table, so they cannot share it with other builds.
        if (row.getBoolean("indisclustered")) {
            constrain.add(alter + " CLUSTER ON " + name);
        }
        if (row.getBoolean("indisreplident")) {
            constrain.add(alter + " REPLICA IDENTITY USING INDEX " + name);
        }
        addComment(creation, "INDEX " + fullName, row.getString("comment"));
        creation.addAll(Oids.texts(row, "statistics"));
        String parent = row.getString("parent");
        return new Index(
                tables.get(row.getInt("root") - 1),
                row.getLong("family"),
                row.getString("relname"),
                fullName,
                onTable,
                row.getBoolean("relied_on") || !row.getBoolean("indisvalid"),
                build,
                constrain,
                parent == null ? List.of() : List.of("ALTER INDEX " + parent + " ATTACH PARTITION " + fullName));
    }

    private void addFamily(List<Index> family) {
        if (family.stream().anyMatch(Index::stays)) {
            return;
        }
        Index top = family.get(0);
        String dropIndex = "DROP INDEX IF EXISTS " + top.fullName();
        List<String> remove = List.of(dropConstraint(top.onTable(), top.name()), dropIndex);
        if (family.size() == 1) {
            if (!top.build().isEmpty()) {
                found.add(new SetAside(Kind.INDEX, top.table(), top.fullName(), null, List.of(dropIndex), top.build()));
            }
            if (!top.constrain().isEmpty()) {
                // An index that is built apart is removed apart, and may stay.
                List<String> own = top.build().isEmpty() ? remove : remove.subList(0, 1);
                found.add(new SetAside(Kind.CONSTRAINT, top.table(), top.fullName(), null, own, top.constrain()));
            }
            return;
        }
        List<String> restore = new ArrayList<>();
        for (Index index : family) {
            restore.addAll(index.build());
            restore.addAll(index.constrain());
        }
        for (int i = family.size() - 1; i > 0; i--) {
            restore.addAll(family.get(i).attach());
        }
        found.add(new SetAside(Kind.CONSTRAINT, top.table(), top.fullName(), null, remove, restore));
    }

    private static String dropConstraint(String table, String name) {
        return "ALTER TABLE " + table + " DROP CONSTRAINT IF EXISTS " + Sql.name(name);
    }

    private static void addComment(List<String> statements, String object, @Nullable String literal) {
        if (literal != null) {
            statements.add("COMMENT ON " + object + " IS " + literal);
        }
    }
}
