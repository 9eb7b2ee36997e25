package io.maskwright.core.connector.oracle;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.Carryover;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.RowSearch;
import io.maskwright.core.connector.Snapshot;
import io.maskwright.core.connector.Split;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.jdbc.KeyRanges;
import io.maskwright.core.connector.jdbc.Pool;
import io.maskwright.core.connector.jdbc.ResultRows;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.TableSize;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads as of one system change number. That holds no lock and no connection, so it outlives a lost one. */
final class OracleSnapshot implements Snapshot {
    static final String NO_NUMBER =
            "The source's user cannot ask for the current SCN. Grant it EXECUTE on DBMS_FLASHBACK, or SELECT on V_$DATABASE.";

    /** Enough rows for many blocks in each range. */
    private static final int SAMPLED_PER_SPLIT = 5000;

    private static final Pattern BOUND = Pattern.compile("CHARTOROWID\\('([^']+)'\\)");

    private final Pool pool;
    private final OracleDialect dialect;
    private final boolean sorted;
    private final String asOf;
    private final Map<TableName, TableSize> sizes;
    private final Set<TableName> indexOrganized;
    private volatile boolean expired;

    /** @param sorted whether rows must come in the order in which a swap in place reads them again */
    OracleSnapshot(Pool pool, OracleDialect dialect, Session session, List<TableCopy> copies, boolean sorted) {
        this.pool = pool;
        this.dialect = dialect;
        this.sorted = sorted;
        this.asOf =
                asOfNow(session).orElseThrow(() -> new DatabaseFailure(DatabaseFailure.Kind.NOT_ALLOWED, NO_NUMBER));
        Catalog now = OracleCatalog.read(session);
        copies.forEach(copy -> copy.requireSameColumns(now));
        this.sizes = DataDictionary.sizes(session);
        this.indexOrganized = DataDictionary.indexOrganized(session);
    }

    /** Another process's view, which that one has split. */
    OracleSnapshot(Pool pool, OracleDialect dialect, String asOf) {
        this.pool = pool;
        this.dialect = dialect;
        this.sorted = false;
        this.asOf = asOf;
        this.sizes = Map.of();
        this.indexOrganized = Set.of();
    }

    String asOf() {
        return asOf;
    }

    /** What follows a table's name to read it as it is now; empty if this user may not ask. */
    static Optional<String> asOfNow(Session session) {
        // A package that the user may not run is an invalid identifier, which is no telling error.
        boolean granted = !session.texts(
                        "SELECT 1 FROM all_objects WHERE owner = 'SYS' AND object_name = 'DBMS_FLASHBACK' AND object_type = 'PACKAGE'")
                .isEmpty();
        return DatabaseFailure.ifAllowed(() -> session.texts("SELECT TO_CHAR(current_scn) FROM v$database"))
                .or(() -> granted
                        ? Optional.of(
                                session.texts("SELECT TO_CHAR(DBMS_FLASHBACK.GET_SYSTEM_CHANGE_NUMBER) FROM dual"))
                        : Optional.empty())
                .map(number -> " AS OF SCN " + number.get(0));
    }

    static void read(
            Session session,
            OracleDialect dialect,
            TableCopy copy,
            String from,
            Split split,
            boolean sorted,
            Consumer<RowBatch> sink) {
        // Through an index, the same rows could come in another order next time.
        String hint = split.condition().startsWith("\"") ? "" : "/*+ NO_INDEX(t) */ ";
        new ResultRows(session, dialect, copy.columns())
                .read(
                        "SELECT " + hint
                                + copy.columns().stream()
                                        .map(column -> copy.masked().contains(column.name())
                                                ? dialect.expression(column)
                                                : OracleType.of(column).readingUnmasked(column))
                                        .collect(joining(", "))
                                + " FROM " + from + " t WHERE " + split.condition() + (sorted ? " ORDER BY ROWID" : ""),
                        copy.batchBytes(),
                        sink);
    }

    @Override
    public List<Split> split(TableCopy copy, int count, @Nullable String key) {
        Table table = copy.source();
        if (count <= 1) {
            return List.of(Split.WHOLE);
        }
        Optional<Column> chosen =
                Optional.ofNullable(key).flatMap(table::column).filter(OracleSnapshot::ordersExactly);
        if (chosen.isEmpty() && !indexOrganized.contains(table.name())) {
            return use(session -> byAddress(session, table.name(), count));
        }
        String from = Sql.name(table.name()) + asOf;
        return chosen.or(() -> table.primaryKey().stream()
                        .limit(1)
                        .flatMap(name -> table.column(name).stream())
                        .filter(OracleSnapshot::ordersExactly)
                        .findFirst())
                .map(column -> use(session -> new KeyRanges(session, dialect, from, column)
                        .split(count, session.number("SELECT COUNT(*) FROM " + from))))
                .orElse(List.of(Split.WHOLE));
    }

    private static boolean ordersExactly(Column column) {
        return Set.of(
                        OracleType.NUMBER,
                        OracleType.CHAR,
                        OracleType.VARCHAR2,
                        OracleType.NCHAR,
                        OracleType.NVARCHAR2,
                        OracleType.DATE,
                        OracleType.TIMESTAMP)
                .contains(OracleType.of(column));
    }

    /** The server sorts the bounds, since the text of a ROWID does not sort as the address does. */
    private List<Split> byAddress(Session session, TableName table, int count) {
        String blocks = BlockSampler.blocks(
                table, sizes.getOrDefault(table, TableSize.EMPTY).rows(), (long) count * SAMPLED_PER_SPLIT);
        List<String> starts = session.texts("SELECT ROWIDTOCHAR(MIN(address)) FROM (SELECT address, NTILE(" + count
                + ") OVER (ORDER BY address) AS tile FROM (SELECT ROWID AS address FROM " + blocks
                + ")) GROUP BY tile ORDER BY tile");
        return Split.between(
                "ROWID",
                starts.stream()
                        .skip(1)
                        .map(start -> "CHARTOROWID(" + Sql.text(start) + ")")
                        .toList(),
                false);
    }

    /** A table that was moved or truncated lives in a new segment, of which old bounds say nothing. */
    @Override
    public boolean serves(TableCopy copy, Split split) {
        return !split.condition().startsWith("ROWID")
                || BOUND.matcher(split.condition())
                        .results()
                        .allMatch(bound -> !use(session -> session.texts(
                                        DataDictionary.sql(
                                                "SELECT 1 FROM all_objects WHERE owner = :schema AND object_name = ? AND data_object_id = DBMS_ROWID.ROWID_OBJECT(CHARTOROWID(?))"),
                                        copy.source().name().name(),
                                        bound.group(1)))
                                .isEmpty());
    }

    @Override
    public void read(TableCopy copy, Split split, Consumer<RowBatch> sink) {
        use(session -> {
            read(session, dialect, copy, Sql.name(copy.source().name()) + asOf, split, sorted, sink);
            return true;
        });
    }

    @Override
    public RowSearch search() {
        return new OracleRowSearch(this::use, dialect, asOf, indexOrganized);
    }

    @Override
    public Carryover carryover(List<TableCopy> copies) {
        return new Carryover(pool.with(OracleCounters::read), List.of(), List.of());
    }

    private <T> T use(Function<Session, T> work) {
        try {
            return pool.with(work);
        } catch (DatabaseFailure failure) {
            if (OracleErrors.endsSnapshot(failure)) {
                expired = true;
            }
            throw failure;
        }
    }

    @Override
    public boolean alive() {
        return !expired;
    }

    @Override
    public void close() {
        expired = true;
    }
}
