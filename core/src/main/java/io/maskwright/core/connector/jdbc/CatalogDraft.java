package io.maskwright.core.connector.jdbc;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Constraint;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Puts a catalog together from one query for each kind of object. Every query starts with the table's schema and name.
 */
public final class CatalogDraft {
    private static final class Draft {
        private final List<Column> columns = new ArrayList<>();
        private final Map<String, Constraint> constraints = new LinkedHashMap<>();
        private final Map<String, ForeignKey> foreignKeys = new LinkedHashMap<>();
        private @Nullable String obstacle;
    }

    private final Session session;
    private final Map<TableName, Draft> drafts = new LinkedHashMap<>();
    private final Map<TableName, String> others = new HashMap<>();

    public CatalogDraft(Session session) {
        this.session = session;
    }

    public static TableName name(ResultSet row) throws SQLException {
        return new TableName(requireNonNullElse(row.getString(1), ""), row.getString(2));
    }

    /** Then come what it is, if it is no table to copy, and why its rows cannot be copied, if they cannot. */
    public CatalogDraft tables(String sql) {
        session.each(sql, row -> {
            if (row.getString(3) == null) {
                drafts.computeIfAbsent(name(row), unused -> new Draft()).obstacle = row.getString(4);
            } else {
                others.put(name(row), row.getString(3));
            }
        });
        return this;
    }

    /** In the order of each table's columns. */
    public CatalogDraft columns(String sql, Session.RowReader<Column> column) {
        return each(sql, (draft, row) -> draft.columns.add(column.read(row)));
    }

    /** Then come the key's name, PRIMARY_KEY or UNIQUE, a column, that column as the key uses it, and the rows that it covers; in column order. */
    public CatalogDraft uniqueKeys(String sql) {
        return each(
                sql,
                (draft, row) -> draft.constraints.merge(
                        row.getString(3),
                        new Constraint(
                                Constraint.Type.valueOf(row.getString(4).strip()),
                                row.getString(3),
                                List.of(row.getString(5)),
                                List.of(row.getString(6)),
                                row.getString(7)),
                        (first, next) -> new Constraint(
                                first.type(),
                                first.name(),
                                both(first.columns(), next.columns()),
                                both(first.terms(), next.terms()),
                                first.condition())));
    }

    /** Then come the check's name and its condition. */
    public CatalogDraft checks(String sql) {
        return each(sql, (draft, row) -> {
            String name = row.getString(3);
            String condition = row.getString(4);
            List<String> columns = mentioned(draft.columns, condition);
            draft.constraints.put(
                    "check " + name, new Constraint(Constraint.Type.CHECK, name, columns, List.of(), condition));
        });
    }

    /** Then come the key's name, a column, and the parent's schema, name and column; in column order. */
    public CatalogDraft foreignKeys(String sql) {
        return each(
                sql,
                (draft, row) -> draft.foreignKeys.merge(
                        row.getString(3),
                        new ForeignKey(
                                row.getString(3),
                                name(row),
                                List.of(row.getString(4)),
                                new TableName(requireNonNullElse(row.getString(5), ""), row.getString(6)),
                                List.of(row.getString(7))),
                        ForeignKey::followedBy));
    }

    public Catalog build(String defaultSchema, String charset) {
        return Catalog.of(
                drafts.entrySet().stream()
                        .map(entry -> new Table(
                                entry.getKey(),
                                entry.getValue().columns,
                                List.copyOf(entry.getValue().constraints.values()),
                                List.copyOf(entry.getValue().foreignKeys.values()),
                                false,
                                List.of(),
                                List.of(),
                                entry.getValue().obstacle))
                        .toList(),
                others,
                defaultSchema,
                charset);
    }

    /** The columns that a condition names. */
    static List<String> mentioned(List<Column> columns, String condition) {
        String bare = condition.replaceAll("'[^']*'", "");
        return columns.stream()
                .map(Column::name)
                .filter(column -> Pattern.compile("(?i)(?<![\\w$#])" + Pattern.quote(column) + "(?![\\w$#(])")
                        .matcher(bare)
                        .find())
                .toList();
    }

    private interface Handler {
        void handle(Draft draft, ResultSet row) throws SQLException;
    }

    private CatalogDraft each(String sql, Handler handler) {
        session.each(sql, row -> {
            Draft draft = drafts.get(name(row));
            if (draft != null) {
                handler.handle(draft, row);
            }
        });
        return this;
    }

    private static List<String> both(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
