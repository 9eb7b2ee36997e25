package io.maskwright.core.connector.mariadb;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.DatabaseFailure;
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
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The statements that create missing tables, from the source's own SHOW CREATE. Each commits by itself, so each is a step. */
final class MariaStructure {
    static final String QUOTED = "\"(?:[^\"]|\"\")*+\"";

    /** A string, or a name with what stands before it where that makes it a table's or a constraint's. */
    private static final Pattern NAME =
            Pattern.compile("'(?:[^'\\\\]|\\\\.)*+'|(?<before>(?:TABLE|REFERENCES|CONSTRAINT|from|join) \\(*)?(?<name>"
                    + QUOTED + ")(?<dot>\\.)?");

    private final Session source;
    private final Structure.Request request;
    private final Catalog catalog;
    private final String database;
    private final Map<String, String> renames = new HashMap<>();
    private final List<List<String>> steps = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();

    MariaStructure(Session source, Structure.Request request) {
        this.source = source;
        this.request = request;
        this.catalog = MariaCatalog.read(source);
        this.database = source.texts("SELECT DATABASE()").get(0);
        request.renames().forEach((from, to) -> renames.put(Sql.name(from), Sql.name(to)));
    }

    Structure build() {

        List<TableName> tables = request.whole() ? List.copyOf(catalog.tables().keySet()) : request.missing();
        Stream.concat(
                        MariaCounters.sequences(source).stream()
                                .filter(name -> !request.target().others().containsKey(name)),
                        tables.stream())
                .forEach(table -> steps.add(List.of(rewritten(checked(createTable(source, table), table), table))));
        if (request.whole()) {
            addRoutines();
            addViews();
        }
        for (StoredProgram.Trigger trigger : StoredProgram.triggers(source, tables::contains)) {
            add("trigger", trigger.program().edited(sql -> retargeted(sql, trigger)));
        }
        findings.add(Finding.warning(
                "Structure",
                "The target gets the structure of " + (request.whole() ? "the source" : request.missing())
                        + ", without definers, grants and events."
                        + (MariaGrants.read(source).missing("TRIGGER").isEmpty()
                                ? ""
                                : " It may lack triggers too, which the source's user needs TRIGGER to see.")));
        return new Structure(List.of(), steps, findings);
    }

    static String createTable(Session session, TableName table) {
        return session.query("SHOW CREATE TABLE " + Sql.name(table), row -> row.getString(2))
                .get(0);
    }

    private void addRoutines() {
        record Routine(String type, String name) {}
        source.query(
                        "SELECT routine_type, routine_name FROM information_schema.routines WHERE routine_schema = DATABASE() ORDER BY 1, 2",
                        row -> new Routine(row.getString(1), row.getString(2)))
                .forEach(routine -> add(
                        routine.type().toLowerCase(Locale.ROOT),
                        StoredProgram.show(source, routine.type(), routine.name())));
    }

    /** Each after the views that it mentions. */
    private void addViews() {
        List<StoredProgram> waiting =
                new ArrayList<>(source
                        .texts(
                                "SELECT table_name FROM information_schema.views WHERE table_schema = DATABASE() ORDER BY 1")
                        .stream()
                        .filter(name -> !request.target().others().containsKey(new TableName("", name)))
                        .filter(this::works)
                        .map(name -> StoredProgram.show(source, "VIEW", name))
                        .toList());
        while (!waiting.isEmpty()) {
            StoredProgram view = waiting.stream()
                    .filter(candidate -> waiting.stream()
                            .noneMatch(other ->
                                    !other.equals(candidate) && candidate.sql().contains(Sql.name(other.name()))))
                    .findFirst()
                    .orElse(waiting.get(0));
            waiting.remove(view);
            add("view", view.edited(sql -> rewritten(sql, null)));
        }
    }

    /** Where a table has its database's name, what follows that name may be one of its columns. */
    private boolean isColumnOfNamesake(String name) {
        return catalog.table(new TableName("", database))
                .filter(table ->
                        name.equals("*") || table.columnNames().stream().anyMatch(name::equalsIgnoreCase))
                .isPresent();
    }

    /** The server prints a default's raw bytes not at all. */
    private String checked(String sql, TableName table) {
        Optional<String> exact =
                sql.indexOf('\uFFFD') >= 0 ? Optional.empty() : new LostCharacters(source, table).restoredIn(sql);
        if (exact.isEmpty()) {
            findings.add(Finding.failure(
                    "Structure",
                    "The server cannot print the definition of " + table
                            + " exactly. Create that table in the target yourself."));
        }
        return exact.orElse(sql);
    }

    private boolean works(String view) {
        try {
            source.texts("SELECT * FROM " + Sql.name(view) + " LIMIT 0");
            return true;
        } catch (DatabaseFailure failure) {
            if (failure.kind() == DatabaseFailure.Kind.TRANSIENT) {
                throw failure;
            }
            findings.add(Finding.warning(
                    "Structure", "The target does not get the view " + view + ", which does not work in the source."));
            return false;
        }
    }

    private void add(String type, StoredProgram program) {
        // On one server, such a program would reach from the test database into production.
        boolean namesSource = Pattern.compile("(?<![\\w$.])[`\"]?" + Pattern.quote(database)
                        + "[`\"]?\\s*\\.\\s*([`\"][^`\"]*[`\"]|[\\w$*]+)")
                .matcher(program.sql())
                .results()
                .anyMatch(qualified -> !isColumnOfNamesake(qualified.group(1).replaceAll("[`\"]", "")));
        if (program.sql().isEmpty() || namesSource) {
            findings.add(Finding.warning(
                    "Structure",
                    "The target does not get the " + type + " " + program.name() + ": "
                            + (namesSource
                                    ? "it names the source's database."
                                    : "the source's user may not see its text.")));
        } else {
            steps.add(program.withoutDefiner().statements());
        }
    }

    /** With the target's names. A renamed table's constraints are renamed too, since theirs are unique in a database. */
    private String rewritten(String sql, @Nullable TableName table) {
        TableName target = table == null ? null : request.renames().getOrDefault(table, table);
        return NAME.matcher(sql).replaceAll(found -> {
            String before = requireNonNullElse(found.group(1), "");
            String name = found.group(2);
            String dot = requireNonNullElse(found.group(3), "");
            if (name == null) {
                return Matcher.quoteReplacement(found.group());
            }
            if (!dot.isEmpty()
                    && name.equals(Sql.name(database))
                    && (table != null
                            || catalog.table(new TableName("", database)).isEmpty())) {
                return before;
            }
            if (before.startsWith("CONSTRAINT")) {
                return Matcher.quoteReplacement(
                        target == null || target.equals(table)
                                ? found.group()
                                : before + Sql.name(target.name() + "_").replaceFirst("\"$", "") + name.substring(1));
            }
            return Matcher.quoteReplacement(
                    before + (before.isEmpty() && dot.isEmpty() ? name : renames.getOrDefault(name, name)) + dot);
        });
    }

    /** A trigger's text is kept as its author typed it, so only its head is replaced. */
    private String retargeted(String sql, StoredProgram.Trigger trigger) {
        TableName target = request.renames().getOrDefault(trigger.table(), trigger.table());
        Matcher head = Pattern.compile("(?is)TRIGGER\\s.*?\\s((?:BEFORE|AFTER)\\s.*?)\\sON\\s.*?\\sFOR\\s+EACH\\s+ROW")
                .matcher(sql);
        if (!head.find() || (target.equals(trigger.table()) && !head.group().contains("."))) {
            return sql;
        }
        String name = (target.equals(trigger.table()) ? "" : target.name() + "_")
                + trigger.program().name();
        return sql.substring(0, head.start()) + "TRIGGER " + StoredProgram.backquoted(name) + " " + head.group(1)
                + " ON " + StoredProgram.backquoted(target.name()) + " FOR EACH ROW" + sql.substring(head.end());
    }
}
