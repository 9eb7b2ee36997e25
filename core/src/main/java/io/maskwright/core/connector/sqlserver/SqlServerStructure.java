package io.maskwright.core.connector.sqlserver;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.Structure;
import io.maskwright.core.connector.jdbc.CatalogDraft;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The statements that create missing tables, written from the source's catalog. Each object comes after those that it uses. */
final class SqlServerStructure {
    private static final String ALIAS_TYPES = "SELECT SCHEMA_NAME(c.schema_id), c.name, " + SqlServerCatalog.TYPE
            + ", c.is_nullable FROM sys.types c WHERE c.is_user_defined = 1 AND c.is_table_type = 0 AND c.is_assembly_type = 0";
    private static final String SEQUENCES = Tsql.SELECT_NAME + """
            , TYPE_NAME(o.system_type_id), o.precision, CAST(o.start_value AS decimal(38, 0)), CAST(o.increment AS decimal(38, 0)),
            CAST(o.minimum_value AS decimal(38, 0)), CAST(o.maximum_value AS decimal(38, 0)), o.is_cycling, o.is_cached, o.cache_size FROM sys.sequences o""";

    /** What a check or a default uses, its table uses. The last column tells a reference to a database by name. */
    private static final String USES = Tsql.SELECT_NAME + """
            , SCHEMA_NAME(u.schema_id), u.name, COALESCE(d.referenced_server_name, d.referenced_database_name)
            FROM sys.sql_expression_dependencies d JOIN sys.objects r ON r.object_id = d.referencing_id
            JOIN sys.objects o ON o.object_id = CASE WHEN r.type IN ('C', 'D') THEN r.parent_object_id ELSE r.object_id END
            LEFT JOIN sys.objects u ON u.object_id = d.referenced_id AND d.referenced_class = 1
            WHERE d.referencing_class = 1 AND (d.is_ambiguous = 0 OR u.object_id IS NOT NULL)""";

    private static final String LEFT_OUT = """
            SELECT 'full-text indexes on', OBJECT_NAME(object_id) COLLATE DATABASE_DEFAULT FROM sys.fulltext_indexes
            UNION SELECT 'XML and spatial indexes', name FROM sys.indexes WHERE type NOT IN (0, 1, 2, 5, 6) AND OBJECTPROPERTY(object_id, 'IsUserTable') = 1
            UNION SELECT 'partition schemes', name FROM sys.partition_schemes
            UNION SELECT 'XML schema collections', name FROM sys.xml_schema_collections WHERE xml_collection_id > 1
            UNION SELECT 'FILESTREAM storage of', name FROM sys.columns WHERE is_filestream = 1
            UNION SELECT 'table and CLR types', name FROM sys.types WHERE is_user_defined = 1 AND (is_table_type = 1 OR is_assembly_type = 1)
            UNION SELECT 'database triggers', name FROM sys.triggers WHERE parent_class = 0 AND is_ms_shipped = 0
            UNION SELECT 'synonyms, rules, CLR routines, queues and security policies', name FROM sys.objects
              WHERE is_ms_shipped = 0 AND type IN ('SN', 'R', 'PC', 'FS', 'FT', 'AF', 'TA', 'SQ', 'SP') ORDER BY 1, 2""";

    private final Session source;
    private final Structure.Request request;
    private final Catalog catalog;
    private final TableScripts scripts;
    private final Set<TableName> tables = new TreeSet<>();
    private final Map<TableName, SqlModule> modules = new LinkedHashMap<>();
    private final Map<TableName, Set<TableName>> uses = new HashMap<>();
    private final Set<TableName> reachingOut = new HashSet<>();
    private final Set<TableName> visited = new HashSet<>();
    private final Set<String> schemas = new TreeSet<>();
    private final List<List<String>> steps = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();

    SqlServerStructure(Session source, Structure.Request request) {
        this.source = source;
        this.request = request;
        this.catalog = SqlServerCatalog.read(source);
        this.scripts = new TableScripts(source, request);
    }

    Structure build() {
        chooseTables();
        SqlModule.read(source).forEach(module -> modules.put(module.name(), module));
        source.each(USES, this::addUse);
        List<String> groundwork = new ArrayList<>(source.query(ALIAS_TYPES, this::aliasType));
        groundwork.addAll(source.query(SEQUENCES, this::sequence));
        tables.forEach(this::add);
        addForeignKeys();
        addVersioning();
        modules.values().stream()
                .filter(module -> request.whole() || (module.parent() != null && tables.contains(module.parent())))
                .forEach(module -> add(module.name()));
        groundwork.addAll(
                0,
                schemas.stream()
                        .map(schema -> "IF SCHEMA_ID(" + Tsql.text(schema) + ") IS NULL "
                                + Tsql.exec("CREATE SCHEMA " + Sql.name(schema)))
                        .toList());
        steps.add(0, groundwork);
        warn(
                "The target gets the structure of " + (request.whole() ? "the source" : request.missing())
                        + ", without users, grants, filegroups, extended properties, hand-made statistics, trigger order and table options.");
        source.grouped(LEFT_OUT, row -> row.getString(1), row -> row.getString(2))
                .forEach((kind, names) ->
                        warn("The target does not get the source's " + kind + " " + String.join(", ", names) + "."));
        return new Structure(List.of(), steps, findings);
    }

    private void chooseTables() {
        for (TableName name : request.whole() ? catalog.tables().keySet() : request.missing()) {
            String obstacle = catalog.table(name).map(Table::obstacle).orElse(null);
            if (obstacle == null) {
                tables.add(name);
            } else {
                warn("The target does not get the table " + name + ": " + obstacle + ".");
            }
        }
    }

    private void addUse(ResultSet row) throws SQLException {
        TableName user = CatalogDraft.name(row);
        String schema = row.getString(3);
        if (schema != null) {
            uses.computeIfAbsent(user, unused -> new TreeSet<>()).add(new TableName(schema, row.getString(4)));
        }
        if (row.getString(5) != null) {
            reachingOut.add(user);
        }
    }

    private void add(TableName name) {
        SqlModule module = modules.get(name);
        if ((module == null && !tables.contains(name)) || !visited.add(name)) {
            return;
        }
        uses.getOrDefault(name, Set.of()).forEach(this::add);
        schemas.add(request.renamed(name).schema());
        if (module == null) {
            steps.add(scripts.create(name));
        } else {
            addModule(module);
        }
    }

    private void addModule(SqlModule module) {
        TableName parent = module.parent();
        if (parent != null) {
            add(parent);
        }
        String left = "The target does not get " + module.name() + ": ";
        if (module.definition() == null) {
            warn(left + "its text is encrypted.");
        } else if (reachingOut.contains(module.name())) {
            // On one server it could reach from the test database into production.
            warn(left + "it names a database or a server.");
        } else if (Stream.concat(Stream.ofNullable(parent), uses.getOrDefault(module.name(), Set.of()).stream())
                .anyMatch(used -> !request.renamed(used).equals(used))) {
            warn(left + "its text names a table that the job renames.");
        } else if (parent != null && !visited.contains(parent)) {
            warn(left + "its table is not created.");
        } else {
            steps.add(List.of("IF " + Tsql.objectId(module.name()) + " IS NULL BEGIN "
                    + module.create(scripts.indexesOf(module.name())) + " END"));
        }
    }

    private void addForeignKeys() {
        for (Reference reference : Reference.read(source).stream()
                .filter(found -> tables.contains(found.key().table()))
                .toList()) {
            ForeignKey key = reference.key();
            if (willExist(key.parent()) && !reference.keyDisabled()) {
                steps.add(reference.as(request.renamed(key)).create());
            } else {
                warn("The target does not get the foreign key " + key.name() + ": it lacks the key of " + key.parent()
                        + ".");
            }
        }
    }

    private void addVersioning() {
        for (Versioning versioning : Versioning.read(source).stream()
                .filter(found -> tables.contains(found.table()))
                .toList()) {
            TableName history = versioning.history();
            if (history == null || willExist(history)) {
                steps.add(versioning.renamed(request::renamed).create());
            } else {
                warn("The target's " + request.renamed(versioning.table())
                        + " is not system-versioned, since the job leaves out " + history + ".");
            }
        }
    }

    private String aliasType(ResultSet row) throws SQLException {
        TableName name = CatalogDraft.name(row);
        schemas.add(name.schema());
        return "IF TYPE_ID(" + Tsql.text(name) + ") IS NULL CREATE TYPE " + Sql.name(name) + " FROM "
                + SqlServerCatalog.type(row, 3).base() + (row.getBoolean(9) ? " NULL" : " NOT NULL");
    }

    private String sequence(ResultSet row) throws SQLException {
        TableName name = CatalogDraft.name(row);
        schemas.add(name.schema());
        return "IF " + Tsql.objectId(name) + " IS NULL CREATE SEQUENCE " + Sql.name(name) + " AS "
                + SqlServerTypes.of(row.getString(3), 0, row.getInt(4), 0, null, 0)
                        .base()
                + " START WITH " + row.getString(5) + " INCREMENT BY " + row.getString(6) + " MINVALUE "
                + row.getString(7) + " MAXVALUE " + row.getString(8)
                + (row.getBoolean(9) ? " CYCLE" : " NO CYCLE")
                + (row.getBoolean(10)
                        ? (" CACHE " + requireNonNullElse(row.getString(11), "")).stripTrailing()
                        : " NO CACHE");
    }

    private boolean willExist(TableName table) {
        return tables.contains(table) || request.target().tables().containsKey(request.renamed(table));
    }

    private void warn(String message) {
        findings.add(Finding.warning("Structure", message));
    }
}
