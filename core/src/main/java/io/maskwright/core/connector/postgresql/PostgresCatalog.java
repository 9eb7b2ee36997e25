package io.maskwright.core.connector.postgresql;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.Constraint;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a database's structure in a fixed number of queries, however many tables it has. */
final class PostgresCatalog {
    private static final String RELATIONS = """
            SELECT c.oid, n.nspname, c.relname, c.relkind, c.relispartition, pg_partition_root(c.oid)::oid AS root,
              EXISTS (SELECT FROM pg_depend d WHERE d.classid = 'pg_class'::regclass AND d.objid = c.oid AND d.deptype = 'e')
                AND NOT EXISTS (SELECT FROM pg_extension e WHERE c.oid = ANY (e.extconfig) AND extcondition[array_position(e.extconfig, c.oid)] = '')
                AS of_extension
            FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
            WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND\s""" + Oids.USER_SCHEMA + " ORDER BY c.relispartition";

    private static final String COLUMNS = """
            SELECT a.attrelid, a.attname, a.atttypid, a.atttypmod, NOT (a.attnotnull OR t.typnotnull) AS nullable,
              a.atthasdef OR a.attidentity <> '' OR t.typdefaultbin IS NOT NULL AS has_default, s.description,
              CASE WHEN a.attgenerated <> '' THEN pg_get_expr(d.adbin, d.adrelid) END AS generated,
              CASE WHEN a.attgenerated <> '' THEN ARRAY(SELECT attname::text FROM pg_attribute WHERE attrelid = a.attrelid
                AND attnum > 0 AND d.adbin::text LIKE '%:varattno ' || attnum || ' %' ORDER BY attnum) END AS inputs
            FROM pg_attribute a JOIN pg_class c ON c.oid = a.attrelid JOIN pg_type t ON t.oid = a.atttypid
            LEFT JOIN pg_attrdef d ON d.adrelid = a.attrelid AND d.adnum = a.attnum
            LEFT JOIN pg_description s ON s.objoid = a.attrelid AND s.classoid = 'pg_class'::regclass AND s.objsubid = a.attnum
            WHERE a.attnum > 0 AND NOT a.attisdropped AND c.relkind IN ('r', 'p') AND NOT c.relispartition AND c.oid >= 16384
            ORDER BY a.attrelid, a.attnum""";

    /** What only one partition demands is left to the load: it does not hold for the whole table. */
    private static final String CONSTRAINTS = """
            SELECT i.indrelid AS owner, CASE WHEN indisprimary THEN 'PRIMARY_KEY' ELSE 'UNIQUE' END AS type, x.relname::text AS name,
              ARRAY(SELECT attname::text FROM pg_attribute WHERE attrelid = i.indrelid AND attnum > 0
                AND (attnum = ANY ((indkey::int2[])[0:indnkeyatts - 1]) OR indexprs::text LIKE '%:varattno ' || attnum || ' %'
                  OR indpred::text LIKE '%:varattno ' || attnum || ' %') ORDER BY attnum) AS columns,
              ARRAY(SELECT pg_get_indexdef(indexrelid, k, false) FROM generate_series(1, indnkeyatts) k) AS terms,
              pg_get_expr(indpred, indrelid) AS condition
            FROM pg_index i JOIN pg_class x ON x.oid = i.indexrelid
            WHERE indisunique AND indisvalid AND coalesce(pg_partition_root(indrelid), indrelid) = indrelid
              AND i.indrelid >= 16384 AND x.relnamespace <> 99
            UNION ALL SELECT conrelid, 'CHECK', conname,
              ARRAY(SELECT attname::text FROM pg_attribute WHERE attrelid = conrelid AND attnum = ANY (conkey) ORDER BY attnum),
              NULL, pg_get_expr(conbin, conrelid)
            FROM pg_constraint WHERE contype = 'c' AND convalidated AND conrelid >= 16384
              AND coalesce(pg_partition_root(conrelid), conrelid) = conrelid
            UNION ALL SELECT partrelid, 'PARTITION_BOUNDS', 'the partition bounds of ' || partrelid::regclass,
              ARRAY(SELECT attname::text FROM pg_attribute WHERE attrelid = partrelid AND attnum > 0
                AND (attnum = ANY (partattrs::int2[]) OR partexprs::text LIKE '%:varattno ' || attnum || ' %') ORDER BY attnum),
              ARRAY(SELECT pg_get_expr(relpartbound, oid) FROM pg_inherits JOIN pg_class ON oid = inhrelid WHERE inhparent = partrelid ORDER BY relname),
              CASE WHEN partdefid = 0 AND partstrat <> 'h' AND pg_partition_root(partrelid) = partrelid
                THEN (SELECT string_agg(pg_get_partition_constraintdef(inhrelid), ' OR ' ORDER BY inhrelid)
                FROM pg_inherits WHERE inhparent = partrelid) END
            FROM pg_partitioned_table
            ORDER BY 1, 2, 3""";

    /** The columns of a foreign key {@code k}, in the key's order. */
    static final String KEY_COLUMNS = """
            ARRAY(SELECT attname::text FROM unnest(k.conkey) WITH ORDINALITY u (n, at)
              JOIN pg_attribute ON attrelid = k.conrelid AND attnum = n ORDER BY at) AS columns,
            ARRAY(SELECT attname::text FROM unnest(k.confkey) WITH ORDINALITY u (n, at)
              JOIN pg_attribute ON attrelid = k.confrelid AND attnum = n ORDER BY at) AS parent_columns""";

    private static final String FOREIGN_KEYS = "SELECT k.conname, k.conrelid, k.confrelid, " + KEY_COLUMNS
            + " FROM pg_constraint k WHERE k.contype = 'f' AND k.conparentid = 0 ORDER BY k.conrelid, k.conname";

    /** The arguments are the column, the configuration, and the columns whose words it holds. */
    private static final String SEARCH_TRIGGERS = """
            SELECT tgrelid, tgargs, tgfoid = 'tsvector_update_trigger_column()'::regprocedure AS by_column FROM pg_trigger
            WHERE tgfoid IN ('tsvector_update_trigger()'::regprocedure, 'tsvector_update_trigger_column()'::regprocedure)""";

    private static final Map<String, String> CHARSETS = Map.of(
            "LATIN1",
            "ISO-8859-1",
            "LATIN2",
            "ISO-8859-2",
            "LATIN5",
            "ISO-8859-9",
            "LATIN9",
            "ISO-8859-15",
            "WIN1250",
            "windows-1250",
            "WIN1251",
            "windows-1251",
            "WIN1252",
            "windows-1252",
            "EUC_JP",
            "EUC-JP",
            "UTF8",
            "UTF-8",
            "SQL_ASCII",
            "UTF-8");

    private static final class Draft {
        private final TableName name;
        private final boolean partitioned;
        private final List<Column> columns = new ArrayList<>();
        private final List<Constraint> constraints = new ArrayList<>();
        private final List<ForeignKey> foreignKeys = new ArrayList<>();
        private final List<TableName> inherits = new ArrayList<>();
        private @Nullable String obstacle;

        Draft(TableName name, boolean partitioned) {
            this.name = name;
            this.partitioned = partitioned;
        }

        Table build() {
            return new Table(name, columns, constraints, foreignKeys, partitioned, inherits, List.of(), obstacle);
        }
    }

    private final Session session;

    /** A partition maps to the draft of the table that it is part of. */
    private final Map<Long, Draft> drafts = new HashMap<>();

    private final Map<TableName, String> others = new HashMap<>();

    private PostgresCatalog(Session session) {
        this.session = session;
    }

    static Catalog read(Session session) {
        List<String> settings = session.texts(
                "SELECT unnest(ARRAY[coalesce(current_schema(), 'public')::text, current_setting('server_encoding')])");
        Oids.qualifyNames(session);
        PostgresCatalog reader = new PostgresCatalog(session);
        session.each(RELATIONS, reader::addRelation);
        reader.readDetails();
        return Catalog.of(
                reader.drafts.values().stream().distinct().map(Draft::build).toList(),
                reader.others,
                settings.get(0),
                CHARSETS.getOrDefault(settings.get(1), "US-ASCII"));
    }

    private void addRelation(ResultSet row) throws SQLException {
        TableName name = Oids.name(row);
        String kind = row.getString("relkind");
        Draft root = row.getBoolean("relispartition") ? drafts.get(row.getLong("root")) : null;
        if (root != null) {
            drafts.put(row.getLong("oid"), root);
            others.put(name, "a partition; name " + root.name + ", which covers it");
            if (kind.equals("f")) {
                root.obstacle = "its partition " + name + " is a foreign table, which Maskwright never reads or writes";
            }
        } else if (row.getBoolean("of_extension")) {
            others.put(name, "part of an extension, which fills it when it is installed");
        } else if (kind.equals("r") || kind.equals("p")) {
            drafts.put(row.getLong("oid"), new Draft(name, kind.equals("p")));
        } else {
            others.put(
                    name,
                    kind.equals("f")
                            ? "a foreign table, which Maskwright never reads or writes"
                            : "a view; name the tables that it reads");
        }
    }

    private void readDetails() {
        PostgresTypes types = new PostgresTypes(session);
        eachOfTable(COLUMNS, (draft, row) -> draft.columns.add(column(row, types)));
        eachOfTable(
                CONSTRAINTS,
                (draft, row) -> draft.constraints.add(new Constraint(
                        Constraint.Type.valueOf(row.getString("type")),
                        row.getString("name"),
                        Oids.texts(row, "columns"),
                        Oids.texts(row, "terms"),
                        row.getString("condition"))));
        session.each(FOREIGN_KEYS, row -> {
            Draft child = drafts.get(row.getLong("conrelid"));
            Draft parent = drafts.get(row.getLong("confrelid"));
            if (child != null && parent != null) {
                child.foreignKeys.add(new ForeignKey(
                        row.getString("conname"),
                        child.name,
                        Oids.texts(row, "columns"),
                        parent.name,
                        Oids.texts(row, "parent_columns")));
            }
        });
        eachOfTable("SELECT inhrelid, inhparent FROM pg_inherits ORDER BY 1, inhseqno", (draft, row) -> {
            Draft parent = drafts.get(row.getLong(2));
            if (parent != null && !parent.partitioned) {
                draft.inherits.add(parent.name);
            }
        });
        eachOfTable(SEARCH_TRIGGERS, PostgresCatalog::addSearchTrigger);
    }

    private interface TableRowHandler {
        void handle(Draft draft, ResultSet row) throws SQLException;
    }

    /** Runs a query whose first column is a table's oid. */
    private void eachOfTable(String sql, TableRowHandler handler) {
        session.each(sql, row -> {
            Draft draft = drafts.get(row.getLong(1));
            if (draft != null) {
                handler.handle(draft, row);
            }
        });
    }

    private static Column column(ResultSet row, PostgresTypes types) throws SQLException {
        ColumnType type = types.of(row.getLong("atttypid"), row.getInt("atttypmod"));
        String generated = row.getString("generated");
        Column.Role stored = type.base().equals("tsvector") ? Column.Role.SEARCH_INDEX : Column.Role.DATA;
        return new Column(
                row.getString("attname"),
                type,
                row.getBoolean("nullable"),
                row.getBoolean("has_default"),
                generated == null ? stored : Column.Role.GENERATED,
                generated,
                Oids.texts(row, "inputs"),
                row.getString("description"));
    }

    private static void addSearchTrigger(Draft draft, ResultSet row) throws SQLException {
        List<String> arguments = List.of(new String(row.getBytes("tgargs"), UTF_8).split("\0"));
        if (arguments.size() < 3) {
            return;
        }
        List<String> inputs = arguments.subList(2, arguments.size());
        String configuration = row.getBoolean("by_column") ? Sql.name(arguments.get(1)) : Sql.text(arguments.get(1));
        String expression = "to_tsvector(" + configuration + "::regconfig, concat_ws(' ', " + Sql.names(inputs) + "))";
        draft.columns.replaceAll(
                column -> column.name().equals(arguments.get(0)) && column.role() == Column.Role.SEARCH_INDEX
                        ? new Column(
                                column.name(),
                                column.type(),
                                column.nullable(),
                                column.hasDefault(),
                                column.role(),
                                expression,
                                inputs,
                                column.comment())
                        : column);
    }
}
