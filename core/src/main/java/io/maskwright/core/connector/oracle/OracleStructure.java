package io.maskwright.core.connector.oracle;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.Structure;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The statements that create missing tables, from the source's DBMS_METADATA. Each commits by itself, so each is a step. */
final class OracleStructure {
    private static final String CHECK = "Structure";

    /** Without the source's schema and tablespaces. Constraints come apart, so that they find their indexes in place. */
    private static final String PORTABLE = Stream.of(
                    "'EMIT_SCHEMA', FALSE",
                    "'SEGMENT_ATTRIBUTES', FALSE",
                    "'REF_CONSTRAINTS', FALSE",
                    "'CONSTRAINTS_AS_ALTER', TRUE",
                    "'SQLTERMINATOR', FALSE")
            .map(setting -> "DBMS_METADATA.SET_TRANSFORM_PARAM(DBMS_METADATA.SESSION_TRANSFORM, " + setting + "); ")
            .collect(joining("", "BEGIN ", "END;"));

    private static final String INDEXES = """
            SELECT index_name FROM all_indexes WHERE owner = :schema AND table_owner = owner AND table_name = ? AND generated = 'N'
              AND index_type NOT IN ('LOB', 'IOT - TOP', 'CLUSTER') AND index_type NOT LIKE '%DOMAIN' AND join_index = 'NO' ORDER BY index_name""";

    /** They rest on preferences or other tables that the target may lack. */
    private static final String INDEXES_LEFT_OUT = """
            SELECT index_name FROM all_indexes WHERE table_owner = :schema AND table_name = ?
              AND (owner <> table_owner OR index_type LIKE '%DOMAIN' OR join_index = 'YES') ORDER BY index_name""";

    private static final String OBJECTS = """
            SELECT object_name FROM all_objects WHERE owner = :schema AND object_type = ? AND generated = 'N' AND secondary = 'N'
              AND object_name NOT LIKE 'ISEQ$$%' AND object_name NOT LIKE 'SYS!_PLSQL!_%' ESCAPE '!' ORDER BY object_id""";

    /** A string, or a name with what stands before and after it. */
    private static final Pattern NAME =
            Pattern.compile("'[^']*'|(\\b(?:TABLE|ON|CONSTRAINT|INDEX) +)?\"([^\"]*)\"(\\.)?");

    private final Session source;
    private final Structure.Request request;
    private final Catalog catalog;
    private final String schema;
    private final List<List<String>> steps = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();
    private final Set<String> created = new HashSet<>();

    OracleStructure(Session source, Structure.Request request) {
        this.source = source;
        this.request = request;
        this.catalog = OracleCatalog.read(source);
        this.schema = requireNonNull(catalog.database());
    }

    Structure build() {
        source.execute(PORTABLE);
        try {
            addAll(creatable());
        } catch (DatabaseFailure failure) {
            if (failure.kind() != DatabaseFailure.Kind.NOT_ALLOWED) {
                throw failure;
            }
            throw new DatabaseFailure(
                    failure.kind(),
                    "The source's user may not read the definitions of " + schema
                            + ". Grant it SELECT_CATALOG_ROLE, or create the target's tables first.");
        }
        findings.add(
                Finding.warning(
                        CHECK,
                        "The target gets the structure of " + (request.whole() ? "the source" : request.missing())
                                + " in its default tablespace, without grants, synonyms, policies, jobs, flashback archives, and temporary and external tables."));
        return new Structure(List.of(), steps, findings);
    }

    private List<TableName> creatable() {
        Map<TableName, String> reasons = new HashMap<>();
        source.each(
                DataDictionary.sql(TargetChecks.UNLOADABLE),
                row -> reasons.put(DataDictionary.table(row.getString(1)), "it " + row.getString(2)));
        catalog.tables()
                .values()
                .forEach(table -> Optional.ofNullable(table.obstacle())
                        .ifPresent(obstacle -> reasons.put(table.name(), obstacle)));
        List<TableName> tables = new ArrayList<>();
        for (TableName table : request.whole() ? catalog.tables().keySet() : request.missing()) {
            String reason = reasons.get(table);
            if (reason == null) {
                tables.add(table);
            } else if (request.missing().contains(table)) {
                findings.add(Finding.failure(
                        CHECK,
                        "Maskwright cannot create " + table + ": " + reason
                                + ". Create the target's table first, or skip it."));
            } else {
                leaveOut("table", table.name(), reason);
            }
        }
        return tables;
    }

    private void addAll(List<TableName> tables) {
        addObjects("SEQUENCE", "SEQUENCE");
        if (request.whole()) {
            // Virtual columns and indexes may call functions. A program that lacks its tables is compiled again on
            // first use.
            addObjects("TYPE", "TYPE_SPEC");
            addObjects("TYPE BODY", "TYPE_BODY");
            addObjects("PACKAGE", "PACKAGE_SPEC");
            addObjects("FUNCTION", "FUNCTION");
            addObjects("PACKAGE BODY", "PACKAGE_BODY");
        }
        tables.forEach(this::addTable);
        OracleForeignKey.read(source).stream()
                .filter(rule -> tables.contains(rule.key().table()))
                .forEach(rule -> addForeignKey(rule, tables));
        if (request.whole()) {
            addObjects("VIEW", "VIEW");
            addObjects("PROCEDURE", "PROCEDURE");
            addMaterializedViews(tables);
        }
        tables.forEach(table -> addTriggers(table.name()));
        if (request.whole()) {
            catalog.others().keySet().stream()
                    .filter(name -> !request.target().others().containsKey(name))
                    .map(TableName::name)
                    .filter(created::contains)
                    .sorted()
                    .forEach(this::addTriggers);
        }
    }

    private void addTable(TableName table) {
        List<String> definition = Ddl.statements(DataDictionary.definition(source, "TABLE", table.name()));
        Stream<String> indexes = source.texts(DataDictionary.sql(INDEXES), table.name()).stream()
                .flatMap(index -> Ddl.statements(DataDictionary.definition(source, "INDEX", index)).stream());
        Stream.of(
                        definition.stream().limit(1),
                        indexes,
                        definition.stream().filter(statement -> statement.startsWith("ALTER TABLE")))
                .flatMap(statements -> statements)
                .forEach(statement -> steps.add(List.of(renamed(statement, table))));
        source.texts(DataDictionary.sql(INDEXES_LEFT_OUT), table.name())
                .forEach(index -> leaveOut("index", index, "it is a domain or join index, or another schema's"));
        String name = Sql.name(request.renamed(table));
        List<String> comments = Stream.concat(
                        source
                                .texts(
                                        DataDictionary.sql(
                                                "SELECT comments FROM all_tab_comments WHERE owner = :schema AND table_name = ? AND comments IS NOT NULL"),
                                        table.name())
                                .stream()
                                .map(comment -> "COMMENT ON TABLE " + name + " IS " + Sql.text(comment)),
                        catalog.table(table).orElseThrow().columns().stream()
                                .flatMap(column -> Stream.ofNullable(column.comment())
                                        .map(comment -> "COMMENT ON COLUMN " + name + "." + Sql.name(column.name())
                                                + " IS " + Sql.text(comment))))
                .toList();
        if (!comments.isEmpty()) {
            steps.add(comments);
        }
    }

    private void addForeignKey(OracleForeignKey rule, List<TableName> tables) {
        ForeignKey key = rule.key();
        if (tables.contains(key.parent()) || request.target().tables().containsKey(request.renamed(key.parent()))) {
            steps.add(List.of(rule.as(request.renamed(key)).addition(rule.state())));
        } else {
            leaveOut("foreign key", key.name(), "its schema lacks " + key.parent());
        }
    }

    private void addObjects(String type, String metadataType) {
        source.texts(DataDictionary.sql(OBJECTS), type).stream()
                .filter(name -> !request.target().others().containsKey(DataDictionary.table(name)))
                .forEach(name -> add(type, name, DataDictionary.definition(source, metadataType, name)));
    }

    /** One that reads anything but the new tables would be filled with clear rows as it is created. */
    private void addMaterializedViews(List<TableName> tables) {
        List<MaterializedView> views = MaterializedView.all(source);
        Set<String> available = new HashSet<>(created);
        tables.stream()
                .filter(table -> request.renamed(table).equals(table))
                .forEach(table -> available.add(table.name()));
        source
                .query(
                        DataDictionary.sql(
                                "SELECT master, log_table FROM all_mview_logs WHERE log_owner = :schema ORDER BY master"),
                        row -> List.of(row.getString(1), row.getString(2)))
                .stream()
                .filter(log -> available.contains(log.get(0)))
                .forEach(log -> add(
                        "materialized view log",
                        log.get(1),
                        DataDictionary.definition(source, "MATERIALIZED_VIEW_LOG", log.get(1))));
        for (MaterializedView view : views) {
            String definition = DataDictionary.definition(source, "MATERIALIZED_VIEW", view.name());
            if (view.readsElsewhere()
                    || !view.refreshable()
                    || definition.contains("PREBUILT TABLE")
                    || !view.inputs().stream()
                            .allMatch(input -> input.equals(view.name()) || available.contains(input))) {
                leaveOut("materialized view", view.name(), "it cannot be built from the target's own tables");
            } else if (add("materialized view", view.name(), definition)) {
                available.add(view.name());
            }
        }
    }

    /** A trigger's text is kept as its author typed it, so it cannot follow a renamed table. */
    private void addTriggers(String table) {
        for (List<String> trigger : source.query(
                DataDictionary.sql(
                        "SELECT trigger_name, status FROM all_triggers WHERE owner = :schema AND table_owner = owner AND table_name = ? ORDER BY trigger_name"),
                row -> List.of(row.getString(1), row.getString(2)),
                table)) {
            String name = trigger.get(0);
            if (!request.renamed(DataDictionary.table(table)).name().equals(table)) {
                leaveOut("trigger", name, "its table is renamed");
            } else if (add(
                            "trigger",
                            name,
                            DataDictionary.definition(source, "TRIGGER", name)
                                    .replaceFirst("\\s*ALTER TRIGGER (\"[^\"]+\"\\.)?\"[^\"]+\" (EN|DIS)ABLE$", ""))
                    && trigger.get(1).equals("DISABLED")) {
                steps.add(List.of("ALTER TRIGGER " + Sql.name(name) + " DISABLE"));
            }
        }
    }

    private boolean add(String type, String name, String definition) {
        // In one database, such a program would reach from the test schema into production.
        if (!schema.equals(request.target().database())
                && Pattern.compile("(?i)(?<![\\w$#.])\"?" + Pattern.quote(schema) + "\"?\\s*\\.")
                        .matcher(definition)
                        .find()) {
            leaveOut(type.toLowerCase(Locale.ROOT), name, "it names the source's schema");
            return false;
        }
        steps.add(List.of(definition.replaceFirst("^CREATE OR REPLACE ", "CREATE ")));
        created.add(name);
        return true;
    }

    private void leaveOut(String type, String name, String reason) {
        findings.add(Finding.warning(CHECK, "The target does not get the " + type + " " + name + ": " + reason + "."));
    }

    /** With the target's names. Defaults and expressions name the source's schema even when asked not to. */
    private String renamed(String statement, TableName table) {
        String local = NAME.matcher(statement)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group(3) != null && schema.equals(found.group(2))
                                ? requireNonNullElse(found.group(1), "")
                                : found.group()));
        return NAME.matcher(local).replaceAll(found -> {
            String before = requireNonNullElse(found.group(1), "");
            String name = before.startsWith("CONSTRAINT") || before.startsWith("INDEX")
                    ? request.renamed(table, found.group(2))
                    : table.name().equals(found.group(2))
                            ? request.renamed(table).name()
                            : found.group(2);
            return Matcher.quoteReplacement(
                    before.isEmpty() || found.group(3) != null ? found.group() : before + Sql.name(name));
        });
    }
}
