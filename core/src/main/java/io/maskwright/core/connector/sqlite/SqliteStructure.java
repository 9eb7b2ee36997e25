package io.maskwright.core.connector.sqlite;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.Structure;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** The statements that create missing tables, from the source's own DDL. */
record SqliteStructure(Session source, SqliteDialect dialect, Structure.Request request) {
    private static final List<String> SETTINGS =
            List.of("encoding", "page_size", "auto_vacuum", "user_version", "application_id");

    Structure build() {
        Set<String> ours = SqliteCatalog.read(source).stores().stream()
                .map(TableName::name)
                .collect(toSet());
        List<Ddl> objects = Ddl.all(source).stream()
                .filter(object ->
                        !ours.contains(object.table()) && !object.name().startsWith(Catalog.WORK_PREFIX))
                .toList();
        List<Finding> findings = new ArrayList<>();
        objects = withoutUnknownModules(objects, findings);
        if (request.renames().entrySet().stream()
                .anyMatch(rename -> !rename.getKey().equals(rename.getValue()))) {
            objects = renamed(objects);
        }
        Set<String> missing = request.missing().stream()
                .map(table -> Ddl.fold(targetOf(table).name()))
                .collect(toSet());
        List<String> statements = new ArrayList<>();
        // An index or a trigger can precede its table in the schema, after the table has been rebuilt.
        for (String type : List.of("table", "view", "index", "trigger")) {
            for (Ddl object : objects) {
                if (object.is(type) && wanted(object, missing)) {
                    statements.add(object.sql());
                    statements.addAll(fullTextSettings(object));
                }
            }
        }
        return new Structure(
                request.target().tables().isEmpty() ? settings() : List.of(), List.of(statements), findings);
    }

    private boolean wanted(Ddl object, Set<String> missing) {
        boolean exists = request.target().others().containsKey(SqliteCatalog.name(object.table()));
        return !exists
                && (request.whole()
                        || missing.contains(Ddl.fold(object.table()))
                        || (object.fullText()
                                && object.option("content")
                                        .filter(missing::contains)
                                        .isPresent()));
    }

    private List<Ddl> withoutUnknownModules(List<Ddl> objects, List<Finding> findings) {
        List<String> modules = source.texts("SELECT name FROM pragma_module_list");
        List<Ddl> known = new ArrayList<>();
        for (Ddl object : objects) {
            if (object.module().isEmpty() || modules.contains(object.module())) {
                known.add(object);
            } else {
                findings.add(Finding.warning(
                        "Structure",
                        "The target does not get the virtual table " + object.name() + ": its module " + object.module()
                                + " is not built in."));
            }
        }
        return known;
    }

    /** Lets SQLite do the renaming in a scratch database, since it also rewrites the keys, views and triggers. */
    private List<Ddl> renamed(List<Ddl> objects) {
        Set<String> targets =
                request.renames().values().stream().map(TableName::name).collect(toSet());
        try (Session scratch = dialect.scratch()) {
            objects.stream()
                    .filter(object -> !targets.contains(object.table())
                            || request.renames().containsKey(SqliteCatalog.name(object.table())))
                    .sorted(Comparator.comparing(object -> !object.is("table")))
                    .forEach(object -> scratch.update(object.sql()));
            request.renames().forEach((from, to) -> {
                if (!from.equals(to)) {
                    scratch.update("ALTER TABLE " + Sql.name(from) + " RENAME TO " + Sql.name(to));
                }
            });
            return Ddl.all(scratch).stream().map(this::withFreeName).toList();
        }
    }

    /** Beside the table that it was copied from, an index or a trigger needs a name of its own. */
    private Ddl withFreeName(Ddl object) {
        boolean besideOriginal = request.renames().entrySet().stream()
                .anyMatch(rename -> object.belongsTo(rename.getValue().name())
                        && !rename.getKey().equals(rename.getValue())
                        && request.target().tables().containsKey(rename.getKey()));
        if (!besideOriginal || object.is("table")) {
            return object;
        }
        String name = object.table() + "_" + object.name();
        String spelled = Ddl.tokens(object.sql()).get(object.sql().startsWith("CREATE UNIQUE") ? 3 : 2);
        int at = object.sql()
                .indexOf(
                        spelled,
                        object.sql().indexOf(object.is("index") ? "INDEX" : "TRIGGER")
                                + object.type().length());
        return new Ddl(
                object.type(),
                name,
                object.table(),
                object.sql().substring(0, at) + Sql.name(name) + object.sql().substring(at + spelled.length()));
    }

    /** Options such as the ranking function, which are not part of the DDL. */
    private List<String> fullTextSettings(Ddl object) {
        String config = object.name() + "_config";
        if (!object.module().equals("fts5")
                || !source.holds("SELECT EXISTS (SELECT 1 FROM sqlite_schema WHERE name = ?)", config)) {
            return List.of();
        }
        String name = Sql.name(object.name());
        return source.query(
                "SELECT quote(k), quote(v) FROM " + Sql.name(config) + " WHERE k <> 'version'",
                row -> "INSERT INTO " + name + " (" + name + ", rank) VALUES (" + row.getString(1) + ", "
                        + row.getString(2) + ")");
    }

    private List<String> settings() {
        return SETTINGS.stream()
                .map(name -> "PRAGMA " + name + " = "
                        + Sql.text(source.texts("PRAGMA " + name).get(0)))
                .toList();
    }

    private TableName targetOf(TableName table) {
        return request.renames().getOrDefault(table, table);
    }
}
