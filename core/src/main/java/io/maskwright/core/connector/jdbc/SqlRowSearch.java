package io.maskwright.core.connector.jdbc;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.RowSearch;
import io.maskwright.core.connector.Split;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.ValueKind;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Searches with plain queries, which list the addresses that they start from. */
public abstract class SqlRowSearch implements RowSearch {
    private static final int FETCHED_ROWS = 10_000;

    /** A key of many columns is a whole row, which may be large. */
    private static final int FETCHED_WIDE_ROWS = 20;

    /** Lends one of the snapshot's connections. */
    public interface Lender {
        boolean lend(Function<Session, Boolean> work);

        default void use(Consumer<Session> work) {
            lend(session -> {
                work.accept(session);
                return true;
            });
        }

        /** For a query that has one row. */
        default <T> T ask(String sql, Session.RowReader<T> reader, Object... parameters) {
            List<T> answers = new ArrayList<>();
            use(session -> answers.addAll(session.query(sql, reader, parameters)));
            return answers.get(0);
        }
    }

    /** A column of a key, and what the query calls it. */
    public record End(Table table, Column column, String name) {
        public ColumnType type() {
            return column.type();
        }

        public boolean text() {
            return type().kind() == ValueKind.TEXT;
        }
    }

    private final Lender lender;
    private final ConditionSyntax syntax;
    private final int mostListed;
    private final Map<TableName, Addressing> addressings = new ConcurrentHashMap<>();

    /** An IN may list {@code mostListed} values. */
    protected SqlRowSearch(Lender lender, ConditionSyntax syntax, int mostListed) {
        this.lender = lender;
        this.syntax = syntax;
        this.mostListed = mostListed;
    }

    /** The table with every row that a copy would carry, as the snapshot sees it. */
    protected abstract String from(Table table);

    protected abstract Addressing findAddressing(Table table);

    /** The column as text, of which only the expression and the reader are used. */
    protected abstract Addressing.Part value(Column column);

    /**
     * Compares as a foreign key between the two would.
     *
     * @param upward whether the parent is searched for
     */
    protected abstract String equal(End parent, End child, boolean upward);

    /** An expression that differs for values which only the column's own collation takes for equal. */
    protected String exactly(End end) {
        return end.name();
    }

    protected String among(Table table, List<byte[]> addresses) {
        return addressing(table).among(addresses);
    }

    protected final Addressing addressing(Table table) {
        return addressings.computeIfAbsent(table.name(), unused -> findAddressing(table));
    }

    @Override
    public int mostAddresses(Table table) {
        return addressing(table).mostAddresses(mostListed);
    }

    @Override
    public final boolean tellsApart(Table table) {
        return addressing(table).kind() == Addressing.Kind.UNIQUE;
    }

    @Override
    public final void checkCondition(Table table, TableName called, String condition) {
        stream("SELECT 1 FROM " + from(table, called) + " WHERE 1 = 0 AND " + syntax.enclose(condition), 1, row -> {});
    }

    @Override
    public final void matching(Table table, TableName called, String condition, Consumer<byte[]> found) {
        List<Addressing.Part> parts = addressing(table).parts();
        addresses(
                "SELECT " + String.join(", ", selected(parts)) + " FROM " + from(table, called) + " WHERE "
                        + syntax.enclose(condition),
                parts,
                found);
    }

    @Override
    public final void picked(Table table, List<Column> key, Predicate<byte[]> chosen, Consumer<byte[]> found) {
        List<Addressing.Part> values = key.stream().map(this::value).toList();
        List<Addressing.Part> parts = addressing(table).parts();
        stream(
                "SELECT " + String.join(", ", selected(values)) + ", " + String.join(", ", selected(parts)) + " FROM "
                        + from(table),
                table.identifyingKeys().isEmpty() ? FETCHED_WIDE_ROWS : FETCHED_ROWS,
                row -> {
                    if (chosen.test(Addressing.pack(row, 1, values))) {
                        found.accept(Addressing.pack(row, 1 + values.size(), parts));
                    }
                });
    }

    @Override
    public final void children(ForeignKey key, Rows parents, Table child, Consumer<byte[]> found) {
        join(key, parents, child, false, found);
    }

    @Override
    public final void parents(ForeignKey key, Rows children, Table parent, Consumer<byte[]> found) {
        join(key, children, parent, true, found);
    }

    @Override
    public final long count(Rows rows, List<String> filled) {
        AtomicLong count = new AtomicLong();
        stream(
                "SELECT " + counting() + " FROM " + from(rows.table()) + " WHERE ("
                        + only(rows).condition() + ")"
                        + filled.stream()
                                .map(column -> " AND " + Sql.name(column) + " IS NOT NULL")
                                .collect(joining()),
                1,
                row -> count.set(row.getLong(1)));
        return count.get();
    }

    protected String counting() {
        return "COUNT(*)";
    }

    @Override
    public final Split only(Rows rows) {
        return rows.addresses() == null ? Split.WHOLE : new Split(among(rows.table(), rows.addresses()));
    }

    /** Each side is a derived table, so that no expression need say whose columns it reads. */
    private void join(ForeignKey key, Rows known, Table searched, boolean upward, Consumer<byte[]> found) {
        List<Addressing.Part> parts = addressing(searched).parts();
        Table parent = upward ? searched : known.table();
        Table child = upward ? known.table() : searched;
        String on = IntStream.range(0, key.columns().size())
                .mapToObj(at -> equal(
                        end(parent, key.parentColumns().get(at), (upward ? "sought.k" : "given.k") + at),
                        end(child, key.columns().get(at), (upward ? "given.k" : "sought.k") + at),
                        upward))
                .collect(joining(" AND "));
        addresses(
                "SELECT "
                        + IntStream.range(0, parts.size())
                                .mapToObj(at -> "sought.a" + at)
                                .collect(joining(", "))
                        + " FROM (SELECT "
                        + given(
                                known.table(),
                                upward ? key.columns() : key.parentColumns(),
                                parent.uniqueBy(key.parentColumns()))
                        + " FROM "
                        + from(known.table()) + " WHERE " + only(known).condition() + ") given JOIN (SELECT "
                        + keys(upward ? key.parentColumns() : key.columns()) + ", " + numbered(selected(parts), "a")
                        + " FROM " + from(searched) + ") sought ON " + on,
                parts,
                found);
    }

    /** Where a value can have many parents, it is given once, or the join would pair each of them with each child. */
    private String given(Table table, List<String> columns, boolean uniqueParent) {
        return uniqueParent
                ? keys(columns)
                : "DISTINCT " + keys(columns) + ", "
                        + numbered(
                                columns.stream()
                                        .map(column -> exactly(end(table, column, Sql.name(column))))
                                        .toList(),
                                "e");
    }

    private static End end(Table table, String column, String name) {
        return new End(table, table.column(column).orElseThrow(), name);
    }

    private static String keys(List<String> columns) {
        return numbered(columns.stream().map(Sql::name).toList(), "k");
    }

    private static String numbered(List<String> expressions, String prefix) {
        return IntStream.range(0, expressions.size())
                .mapToObj(at -> expressions.get(at) + " AS " + prefix + at)
                .collect(joining(", "));
    }

    private static List<String> selected(List<Addressing.Part> parts) {
        return parts.stream().map(Addressing.Part::selected).toList();
    }

    private String from(Table table, TableName called) {
        return from(table) + (called.equals(table.name()) ? "" : " " + Sql.name(called.name()));
    }

    private void addresses(String sql, List<Addressing.Part> parts, Consumer<byte[]> found) {
        stream(sql, FETCHED_ROWS, row -> found.accept(Addressing.pack(row, 1, parts)));
    }

    /** The statement holds source values, so it is not offered to explain a failure. */
    private void stream(String sql, int fetched, Session.RowHandler handler) {
        lender.use(session -> session.run("", connection -> {
            try (Statement statement = connection.createStatement()) {
                statement.setEscapeProcessing(false);
                statement.setFetchSize(fetched);
                try (ResultSet rows = statement.executeQuery(sql)) {
                    while (rows.next()) {
                        handler.handle(rows);
                    }
                }
            }
        }));
    }
}
