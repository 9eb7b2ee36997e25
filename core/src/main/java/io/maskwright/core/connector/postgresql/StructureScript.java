package io.maskwright.core.connector.postgresql;

import io.maskwright.core.connector.Chunks;
import io.maskwright.core.connector.Structure;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns pg_dump's script into steps that create the missing tables under the target's names. */
final class StructureScript {
    /** The SQLSTATE of the warning by which a step reports an object that it left out. */
    static final String LEFT_OUT = "01MW1";

    private static final String IDENTIFIER = "\"(?:[^\"]|\"\")*+\"";
    private static final Pattern NAMES = Pattern.compile(
            IDENTIFIER + "\\." + IDENTIFIER + "|(?:INDEX|CONSTRAINT|CLUSTER ON) " + IDENTIFIER + "(?!\\.)");
    private static final int ENTRIES_PER_STEP = 200;

    /** Without these the tables would differ from the source's. Other objects may need a superuser. */
    private static final Set<String> ESSENTIAL = Set.of(
            "TABLE",
            "TABLE ATTACH",
            "DEFAULT",
            "CONSTRAINT",
            "CHECK CONSTRAINT",
            "FK CONSTRAINT",
            "INDEX",
            "INDEX ATTACH",
            "ROW SECURITY");

    /** The partitions, indexes and sequences that belong to each table. */
    private static final String PARTS = Oids.WITH_PARTITIONS + """
            SELECT DISTINCT root, n.nspname, c.relname, c.relkind IN ('i', 'I') AS is_index, c.relkind IN ('r', 'p') AS is_table FROM (
              SELECT root, oid FROM member
              UNION SELECT root, indexrelid FROM member JOIN pg_index ON indrelid = oid
              UNION SELECT root, objid FROM member JOIN pg_depend ON refobjid = oid AND classid = 'pg_class'::regclass AND deptype IN ('a', 'i')
            ) part JOIN pg_class c USING (oid) JOIN pg_namespace n ON n.oid = c.relnamespace WHERE\s""" + Oids.USER_SCHEMA;

    private record Part(TableName owner, TableName name, boolean index, boolean table) {}

    private final Structure.Request request;
    private final List<Part> parts;
    private final List<TableName> ownTables;

    StructureScript(Session session, Structure.Request request) {
        this.request = request;
        this.parts = session.query(
                PARTS,
                row -> new Part(
                        request.missing().get(row.getInt("root") - 1),
                        Oids.name(row),
                        row.getBoolean("is_index"),
                        row.getBoolean("is_table")),
                Oids.parameter(request.missing()));
        this.ownTables = session.query(
                "SELECT nspname, relname FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace WHERE relkind = 'r' AND"
                        + " (starts_with(relname, ?) OR EXISTS (SELECT FROM pg_attribute WHERE attrelid = c.oid AND attnum = 1 AND attname = ?))",
                Oids::name,
                Catalog.WORK_PREFIX,
                Catalog.STORE_COLUMNS.get(0));
    }

    /** The options that choose what pg_dump prints. */
    List<String> selection() {
        return request.whole()
                ? ownTables.stream()
                        .map(table -> "--exclude-table=" + Sql.name(table))
                        .toList()
                : parts.stream()
                        .filter(Part::table)
                        .map(part -> "--table=" + Sql.name(part.name()))
                        .toList();
    }

    Structure from(String dump) {
        List<String> entries = new ArrayList<>();
        Set<TableName> dumped = request.whole() ? Set.copyOf(request.missing()) : Set.of();
        request.missing().stream()
                .map(this::targetOf)
                .filter(target -> !dumped.contains(target))
                .map(TableName::schema)
                .distinct()
                .forEach(schema -> entries.add("IF to_regnamespace(" + Sql.text(Sql.name(schema)) + ") IS NULL THEN "
                        + run("CREATE SCHEMA " + Sql.name(schema)) + " END IF;"));
        UnaryOperator<String> renamed = request.whole() ? UnaryOperator.identity() : renaming();
        DumpEntry.in(dump).stream()
                .filter(dumpedEntry -> !dumpedEntry.type().equals("USER MAPPING"))
                .forEach(kept -> entries.add(entry(kept.name(), kept.type(), renamed.apply(kept.sql()))));
        if (request.whole()) {
            request.missing().forEach(table -> renameAfterwards(table, entries));
        }
        return new Structure(
                List.of(),
                Chunks.of(entries, ENTRIES_PER_STEP).stream()
                        .map(chunk -> List.of(
                                "SET LOCAL search_path = ''; SET LOCAL check_function_bodies = off",
                                "DO " + Sql.text("BEGIN\n" + String.join("\n", chunk) + "\nEND")))
                        .toList(),
                List.of(Finding.warning(
                        "Structure",
                        "The target gets the structure of " + (request.whole() ? "the source" : request.missing())
                                + ", without owners, grants, tablespaces, subscriptions and user mappings.")));
    }

    private static String entry(String name, String type, String sql) {
        if (ESSENTIAL.contains(type)) {
            return run(sql);
        }
        return "BEGIN " + run(sql)
                + " EXCEPTION WHEN duplicate_object OR duplicate_schema OR duplicate_function OR duplicate_table THEN NULL;"
                + " WHEN insufficient_privilege OR undefined_object OR undefined_function OR undefined_table OR undefined_file OR feature_not_supported THEN "
                + (type.equals("COMMENT")
                        ? "NULL;"
                        : "RAISE WARNING USING ERRCODE = '" + LEFT_OUT + "', MESSAGE = "
                                + Sql.text("The target does not get the " + type.toLowerCase(Locale.ROOT) + " " + name
                                        + ": ")
                                + " || SQLERRM || '.';")
                + " END;";
    }

    private static String run(String sql) {
        return "EXECUTE " + Sql.text(sql) + ";";
    }

    /** The server's own renaming keeps the views and keys that mention the table. */
    private void renameAfterwards(TableName table, List<String> entries) {
        TableName target = targetOf(table);
        if (!target.name().equals(table.name())) {
            entries.add(run("ALTER TABLE " + Sql.name(table) + " RENAME TO " + Sql.name(target.name())));
        }
        if (!target.schema().equals(table.schema())) {
            entries.add(run("ALTER TABLE " + Sql.name(new TableName(table.schema(), target.name())) + " SET SCHEMA "
                    + Sql.name(target.schema())));
        }
    }

    /** Beside existing tables the source's names may be taken, so the script itself must use the new ones. */
    private UnaryOperator<String> renaming() {
        Map<String, String> names = new HashMap<>();
        request.renames().forEach((from, to) -> names.put(Sql.name(from), Sql.name(to)));
        for (Part part : parts) {
            TableName owner = targetOf(part.owner());
            if (!owner.equals(part.owner())) {
                String old = part.name().name();
                String name = old.contains(part.owner().name())
                        ? old.replace(part.owner().name(), owner.name())
                        : owner.schema().equals(part.owner().schema()) ? owner.name() + "_" + old : old;
                names.put(Sql.name(part.name()), Sql.name(new TableName(owner.schema(), name)));
                if (part.index()) {
                    Stream.of("INDEX ", "CONSTRAINT ", "CLUSTER ON ")
                            .forEach(word -> names.put(word + Sql.name(old), word + Sql.name(name)));
                }
            }
        }
        return sql -> NAMES.matcher(sql)
                .replaceAll(found -> Matcher.quoteReplacement(names.getOrDefault(found.group(), found.group())));
    }

    private TableName targetOf(TableName source) {
        return request.renames().getOrDefault(source, source);
    }
}
