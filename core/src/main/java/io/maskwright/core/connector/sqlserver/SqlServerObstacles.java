package io.maskwright.core.connector.sqlserver;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.SetAside;
import io.maskwright.core.connector.jdbc.CatalogDraft;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Lists what is now in place and must be out of the way during a load. What is disabled already stays so. */
record SqlServerObstacles(Session session, Set<TableName> tables) {
    /** Follows a SELECT list. {@code o} is a table that the indexed view {@code v} reads. */
    static final String FROM_INDEXED_VIEWS =
            " FROM sys.sql_expression_dependencies d JOIN sys.views v ON v.object_id = d.referencing_id"
                    + " JOIN sys.tables o ON o.object_id = d.referenced_id WHERE d.referenced_minor_id = 0 AND d.referencing_class = 1 AND d.referenced_class = 1"
                    + " AND EXISTS (SELECT 1 FROM sys.indexes i WHERE i.object_id = v.object_id)";

    private static final String TRIGGERS =
            Tsql.SELECT_NAME + ", g.name FROM sys.triggers g JOIN sys.tables o ON o.object_id = g.parent_id"
                    + " WHERE g.parent_class = 1 AND g.is_disabled = 0 ORDER BY g.object_id";
    private static final String KEY_PROPERTIES =
            "SELECT SCHEMA_NAME(f.schema_id), f.name, p.name, CAST(p.value AS nvarchar(4000))"
                    + " FROM sys.foreign_keys f JOIN sys.extended_properties p ON p.class = 1 AND p.major_id = f.object_id";

    List<SetAside> list() {
        Map<TableName, List<Index>> indexes = Index.read(session);
        Map<TableName, List<Check>> checks = Check.read(session);
        List<SetAside> found =
                new ArrayList<>(session.query(TRIGGERS, row -> trigger(CatalogDraft.name(row), row.getString(3))));
        found.addAll(indexedViews(indexes));
        found.addAll(foreignKeys());
        Versioning.read(session).forEach(versioning -> found.add(versioning.setAside()));
        for (TableName table : new TreeSet<>(tables)) {
            // A rebuild locks the whole table, so indexes go with the constraints, which are restored one after
            // another.
            indexes.getOrDefault(table, List.of()).stream()
                    .filter(index -> index.canBeDisabled() && !index.disabled())
                    .forEach(index -> found.add(new SetAside(
                            SetAside.Kind.CONSTRAINT,
                            table,
                            "index " + index.name(),
                            null,
                            List.of(index.disable(table)),
                            List.of(index.rebuild()))));
            checks.getOrDefault(table, List.of()).stream()
                    .filter(check -> !check.disabled())
                    .forEach(check -> found.add(check.setAside()));
        }
        return found.stream()
                .filter(object -> !Collections.disjoint(object.tables(), tables))
                .toList();
    }

    static String switchTrigger(String how, TableName table, String name) {
        return how + " TRIGGER " + Sql.name(new TableName(table.schema(), name)) + " ON " + Sql.name(table);
    }

    private static SetAside trigger(TableName table, String name) {
        return new SetAside(
                SetAside.Kind.TRIGGER,
                table,
                name,
                null,
                List.of(switchTrigger("DISABLE", table, name)),
                List.of(switchTrigger("ENABLE", table, name)));
    }

    /** Like triggers, they come back last. A view is listed under each of its tables, and rebuilt only once. */
    private List<SetAside> indexedViews(Map<TableName, List<Index>> indexes) {
        List<SetAside> found = new ArrayList<>();
        session.each(Tsql.SELECT_NAME + ", SCHEMA_NAME(v.schema_id), v.name" + FROM_INDEXED_VIEWS, row -> {
            TableName table = CatalogDraft.name(row);
            TableName view = new TableName(row.getString(3), row.getString(4));
            List<Index> enabled = indexes.getOrDefault(view, List.of()).stream()
                    .filter(index -> !index.disabled())
                    .toList();
            if (!enabled.isEmpty()) {
                Stream<String> rebuilds = enabled.stream()
                        .map(index -> "IF INDEXPROPERTY(" + Tsql.objectId(view) + ", " + Tsql.text(index.name())
                                + ", 'IsDisabled') = 1 " + index.rebuild());
                // Disabling the clustered index disables the others.
                found.add(new SetAside(
                        SetAside.Kind.TRIGGER,
                        table,
                        "the indexes of the view " + view,
                        null,
                        List.of(enabled.get(0).disable(view)),
                        Stream.concat(rebuilds, Stream.of("UPDATE STATISTICS " + Sql.name(view)))
                                .toList()));
            }
        });
        return found;
    }

    /** Even a disabled key forbids TRUNCATE, so they are dropped. Their descriptions would go with them. */
    private List<SetAside> foreignKeys() {
        Map<TableName, List<String>> properties = session.grouped(
                KEY_PROPERTIES,
                CatalogDraft::name,
                row -> Tsql.text(row.getString(3)) + ", " + Tsql.text(requireNonNullElse(row.getString(4), "")));
        return Reference.read(session).stream()
                .filter(reference -> !reference.keyDisabled())
                .map(reference -> {
                    ForeignKey key = reference.key();
                    Stream<String> described =
                            properties.getOrDefault(new TableName(key.table().schema(), key.name()), List.of()).stream()
                                    .map(property -> "EXEC sys.sp_addextendedproperty " + property + ", 'SCHEMA', "
                                            + Tsql.text(key.table().schema()) + ", 'TABLE', "
                                            + Tsql.text(key.table().name()) + ", 'CONSTRAINT', "
                                            + Tsql.text(key.name()));
                    return new SetAside(
                            SetAside.Kind.FOREIGN_KEY,
                            key.table(),
                            key.name(),
                            key,
                            List.of(Tsql.alter(key.table()) + "DROP CONSTRAINT IF EXISTS " + Sql.name(key.name())),
                            Stream.concat(reference.create().stream(), described)
                                    .toList());
                })
                .toList();
    }
}
