package io.maskwright.core.connector.sqlite;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.Constraint;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.ValueKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the structure of a SQLite database. */
final class SqliteCatalog {
    private static final Pattern LENGTH = Pattern.compile("CHAR[A-Z ]*\\(\\s*([1-9]\\d{0,8})\\s*\\)");
    private static final ColumnType ROW_ID =
            new ColumnType("INTEGER", "INTEGER", ValueKind.INTEGER, ColumnType.UNLIMITED, ColumnType.Trait.PLAIN);

    /** Virtual tables that only show what other tables hold. */
    private static final Set<String> DERIVED_MODULES = Set.of("fts5vocab", "fts4aux", "fts3tokenize", "dbstat");

    private record Traits(boolean withoutRowId, boolean strict) {}

    private record Field(Column column, int keyPosition, boolean hidden) {}

    private record Reference(
            int id, String parent, String from, @Nullable String to) {}

    private final Session session;
    private final List<Ddl> objects;
    private final Map<String, Ddl> byName = new HashMap<>();
    private final Map<String, Traits> traits = new HashMap<>();

    private SqliteCatalog(Session session) {
        this.session = session;
        this.objects = Ddl.all(session);
        objects.stream()
                .filter(object -> !object.is("trigger"))
                .forEach(object -> byName.put(Ddl.fold(object.name()), object));
        session.each(
                "SELECT name, wr, strict FROM pragma_table_list",
                row -> traits.put(row.getString(1), new Traits(row.getBoolean(2), row.getBoolean(3))));
    }

    static Catalog read(Session session) {
        SqliteCatalog reader = new SqliteCatalog(session);
        List<Table> tables = new ArrayList<>();
        Map<TableName, String> others = new HashMap<>();
        for (Ddl object : reader.objects) {
            if (object.is("view") || DERIVED_MODULES.contains(object.module())) {
                others.put(name(object.name()), "a view; name the tables that it reads");
            } else if (object.fullText() && !object.option("content").orElse("").isEmpty()) {
                others.put(
                        name(object.name()),
                        "a full-text index, which is rebuilt from the table that holds its content");
            } else if (object.is("table")) {
                tables.add(reader.table(object));
            }
        }
        return Catalog.of(tables, others, "", "UTF-8");
    }

    static TableName name(String table) {
        return new TableName("", table);
    }

    /** The column by which the table's rows are stored, or its first. */
    static Optional<String> rowKey(Table table) {
        return table.columns().stream()
                .filter(column -> column.role() == Column.Role.ROW_ID)
                .map(Column::name)
                .findFirst()
                .or(() -> table.constraints().stream()
                        .filter(constraint -> constraint.type() == Constraint.Type.PRIMARY_KEY)
                        .map(key -> key.columns().get(0))
                        .findFirst());
    }

    private Table table(Ddl ddl) {
        String module = ddl.module();
        if (!module.isEmpty() && !ddl.fullText() && !module.startsWith("rtree")) {
            return new Table(
                    name(ddl.name()),
                    List.of(),
                    List.of(),
                    List.of(),
                    false,
                    List.of(),
                    List.of(),
                    "it is a virtual table of the module " + module + ", which Maskwright cannot copy");
        }
        List<Field> fields = fields(ddl.name());
        List<Column> columns = new ArrayList<>(fields.stream()
                .filter(field -> !field.hidden())
                .map(Field::column)
                .toList());
        List<String> names = columns.stream().map(Column::name).toList();
        List<String> key = primaryKey(fields);
        List<Constraint> constraints = new ArrayList<>();
        if (!key.isEmpty()) {
            constraints.add(new Constraint(Constraint.Type.PRIMARY_KEY, "the primary key", key, key, null));
        }
        boolean keyHasIndex = addUniqueKeys(ddl, names, constraints);
        for (String check : ddl.checks()) {
            List<String> used = mentioned(check, names);
            constraints.add(new Constraint(
                    Constraint.Type.CHECK, "a CHECK on " + String.join(", ", used), used, List.of(), check));
        }
        if (!requireNonNull(traits.get(ddl.name())).withoutRowId()
                && (key.isEmpty() || keyHasIndex)
                && !module.startsWith("rtree")) {
            Stream.of("rowid", "_rowid_", "oid")
                    .filter(alias -> names.stream().noneMatch(alias::equalsIgnoreCase))
                    .findFirst()
                    .ifPresent(alias -> columns.add(
                            0, new Column(alias, ROW_ID, false, true, Column.Role.ROW_ID, null, List.of(), null)));
        }
        boolean partlyHidden = ddl.fullText()
                && (ddl.option("content").isPresent()
                        || ddl.option("languageid").isPresent());
        return new Table(
                name(ddl.name()),
                columns,
                constraints,
                foreignKeys(ddl.name(), names),
                false,
                List.of(),
                ddl.fullText() ? feeders(ddl) : List.of(),
                partlyHidden
                        ? "it is a full-text index that does not show what it was built from, so it can be neither masked nor rebuilt"
                        : null);
    }

    private List<Field> fields(String table) {
        boolean strict = requireNonNull(traits.get(table)).strict();
        return session.query(
                "SELECT name, type, \"notnull\", dflt_value IS NOT NULL, pk, hidden FROM pragma_table_xinfo(?)",
                row -> new Field(
                        new Column(
                                row.getString(1),
                                type(row.getString(2), strict),
                                !row.getBoolean(3) && row.getInt(5) == 0,
                                row.getBoolean(4),
                                row.getInt(6) >= 2 ? Column.Role.GENERATED : Column.Role.DATA,
                                null,
                                List.of(),
                                null),
                        row.getInt(5),
                        row.getInt(6) == 1),
                table);
    }

    private static List<String> primaryKey(List<Field> fields) {
        return fields.stream()
                .filter(field -> field.keyPosition() > 0)
                .sorted(Comparator.comparingInt(Field::keyPosition))
                .map(field -> field.column().name())
                .toList();
    }

    /** Returns whether the primary key has an index, which means that it is not the rowid. */
    private boolean addUniqueKeys(Ddl table, List<String> names, List<Constraint> constraints) {
        record Index(String name, boolean primary) {}
        List<Index> indexes = session.query(
                "SELECT name, origin = 'pk' FROM pragma_index_list(?) WHERE \"unique\"",
                row -> new Index(row.getString(1), row.getBoolean(2)),
                table.name());
        for (Index index : indexes) {
            Ddl ddl = byName.get(Ddl.fold(index.name()));
            if (!index.primary()) {
                List<String> columns = ddl == null
                        ? session.texts("SELECT name FROM pragma_index_info(?)", index.name())
                        : mentioned(ddl.sql().substring(ddl.sql().indexOf('(')), names);
                String terms = ddl == null ? "" : ddl.sql().substring(ddl.sql().indexOf('(') + 1);
                constraints.add(new Constraint(
                        Constraint.Type.UNIQUE,
                        index.name(),
                        columns,
                        terms.contains("(") ? List.of("(" + terms) : columns,
                        null));
            }
        }
        return indexes.stream().anyMatch(Index::primary);
    }

    private List<ForeignKey> foreignKeys(String table, List<String> names) {
        List<ForeignKey> keys = new ArrayList<>();
        Collection<List<Reference>> groups = session
                .query(
                        "SELECT id, \"table\", \"from\", \"to\" FROM pragma_foreign_key_list(?) ORDER BY id, seq",
                        row -> new Reference(row.getInt(1), row.getString(2), row.getString(3), row.getString(4)),
                        table)
                .stream()
                .collect(groupingBy(Reference::id))
                .values();
        for (List<Reference> group : groups) {
            Ddl parent = byName.get(Ddl.fold(group.get(0).parent()));
            if (parent == null || !parent.is("table") || !parent.module().isEmpty()) {
                continue;
            }
            List<Field> parentFields = fields(parent.name());
            List<String> parentNames =
                    parentFields.stream().map(field -> field.column().name()).toList();
            List<String> from = group.stream()
                    .flatMap(reference -> spelled(reference.from(), names))
                    .toList();
            List<String> to = group.get(0).to() == null
                    ? primaryKey(parentFields)
                    : group.stream()
                            .flatMap(reference -> spelled(requireNonNull(reference.to()), parentNames))
                            .toList();
            if (from.size() == to.size()) {
                keys.add(new ForeignKey(
                        "(" + String.join(", ", from) + ")", name(table), from, name(parent.name()), to));
            }
        }
        return keys;
    }

    private List<TableName> feeders(Ddl index) {
        return objects.stream()
                .filter(object ->
                        object.is("trigger") && Ddl.names(object.sql()).contains(Ddl.fold(index.name())))
                .map(trigger -> name(
                        requireNonNull(byName.get(Ddl.fold(trigger.table()))).name()))
                .distinct()
                .toList();
    }

    private static Stream<String> spelled(String name, List<String> names) {
        return names.stream().filter(own -> Ddl.fold(own).equals(Ddl.fold(name)));
    }

    private static List<String> mentioned(String sql, List<String> names) {
        Set<String> words = Ddl.names(sql);
        return names.stream().filter(name -> words.contains(Ddl.fold(name))).toList();
    }

    /** The affinity follows from the declared type, by SQLite's five rules in their order. */
    static ColumnType type(String declared, boolean strict) {
        String upper = declared.toUpperCase(Locale.ROOT);
        String affinity;
        if (upper.contains("INT")) {
            affinity = "INTEGER";
        } else if (Stream.of("CHAR", "CLOB", "TEXT").anyMatch(upper::contains)) {
            affinity = "TEXT";
        } else if (upper.isEmpty() || upper.contains("BLOB") || (strict && upper.equals("ANY"))) {
            affinity = "BLOB";
        } else {
            affinity = Stream.of("REAL", "FLOA", "DOUB").anyMatch(upper::contains) ? "REAL" : "NUMERIC";
        }
        ValueKind kind = switch (affinity) {
            case "INTEGER" -> ValueKind.INTEGER;
            case "TEXT" -> ValueKind.TEXT;
            default -> ValueKind.DYNAMIC;
        };
        Matcher length = LENGTH.matcher(upper);
        return new ColumnType(
                declared,
                affinity,
                kind,
                length.find() ? Integer.parseInt(length.group(1)) : ColumnType.UNLIMITED,
                ColumnType.Trait.PLAIN);
    }
}
