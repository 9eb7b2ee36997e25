package io.maskwright.core.connector.postgresql;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.jdbc.Addressing;
import io.maskwright.core.connector.jdbc.ConditionSyntax;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.connector.jdbc.SqlRowSearch;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.Table;
import java.nio.ByteBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Addresses rows by their place on disk, which stays put for as long as the snapshot locks their table. */
final class PostgresRowSearch extends SqlRowSearch {
    static final ConditionSyntax SYNTAX = new ConditionSyntax(
            ConditionSyntax.PLAIN_TEXT,
            ConditionSyntax.DASHES,
            "\\$|(?<=[eE])'",
            "uses $ or E'...' quoting. Write text in plain single quotes, after a space, and a name with $ in double quotes.");

    /** Many, since a key without an index costs a scan for each list. */
    private static final int MOST_LISTED = 50_000;

    /** The user's own path, for her condition, and then the schemas that hold the equality of types such as citext. */
    private static final String SEARCH_PATH = """
            SELECT pg_catalog.concat_ws(', ', NULLIF(reset_val, ''),
              (SELECT pg_catalog.string_agg(DISTINCT o.oprnamespace::pg_catalog.regnamespace::text, ', ')
               FROM pg_catalog.pg_amop a JOIN pg_catalog.pg_operator o ON o.oid = a.amopopr
               WHERE o.oprname = '=' AND o.oid >= 16384))
            FROM pg_catalog.pg_settings WHERE name = 'search_path'""";

    private static final String COLLATION = """
            SELECT c.collnamespace::pg_catalog.regnamespace || '.' || pg_catalog.quote_ident(c.collname), c.collisdeterministic
            FROM pg_catalog.pg_attribute a JOIN pg_catalog.pg_collation c ON c.oid = a.attcollation
            WHERE a.attrelid = ?::pg_catalog.regclass AND a.attname = ?""";

    private static final Addressing.Part PARTITION = Addressing.Part.spelled("tableoid", "tableoid");
    private static final Addressing.Part PLACE =
            new Addressing.Part("ctid", PostgresRowSearch::readPlace, "ctid", PostgresRowSearch::spellPlace);

    private record Collation(String name, boolean deterministic) {}

    private final Lender plain;
    private final Map<ColumnName, Collation> collations = new ConcurrentHashMap<>();
    private final Map<String, String> partitionBounds = new ConcurrentHashMap<>();

    /** The statement {@code undo} takes back a query's settings, and keeps the snapshot. */
    PostgresRowSearch(Lender plain, String undo) {
        super(withSettings(plain, undo), SYNTAX, MOST_LISTED);
        this.plain = plain;
    }

    /** The planner would rather scan a table once for each list than use an index, not knowing how many lists follow. */
    private static Lender withSettings(Lender plain, String undo) {
        String settings = "SELECT pg_catalog.set_config('search_path', "
                + Sql.text(plain.ask(SEARCH_PATH, row -> row.getString(1)))
                + ", true), pg_catalog.set_config('random_page_cost', '1', true)";
        return work -> plain.lend(session -> {
            session.execute(settings);
            boolean result = work.apply(session);
            session.execute(undo);
            return result;
        });
    }

    @Override
    protected String from(Table table) {
        return CopyReader.rowsOf(table);
    }

    @Override
    protected Addressing findAddressing(Table table) {
        return new Addressing(table.partitioned() ? List.of(PARTITION, PLACE) : List.of(PLACE), Addressing.Kind.UNIQUE);
    }

    @Override
    public int mostAddresses(Table table) {
        return MOST_LISTED;
    }

    @Override
    protected Addressing.Part value(Column column) {
        String name = Sql.name(column.name());
        return Addressing.Part.spelled(name, name);
    }

    @Override
    protected String among(Table table, List<byte[]> addresses) {
        Addressing addressing = addressing(table);
        Map<String, StringJoiner> byPartition = new LinkedHashMap<>();
        for (byte[] address : addresses) {
            List<@Nullable String> literals = addressing.literals(address);
            byPartition
                    .computeIfAbsent(
                            table.partitioned() ? inPartition(String.valueOf(literals.get(0))) : "",
                            partition -> new StringJoiner(",", partition + "ctid = ANY ('{", "}'::pg_catalog.tid[])"))
                    .add(literals.get(literals.size() - 1));
        }
        return byPartition.values().stream().map(String::valueOf).collect(joining(" OR "));
    }

    /** With its bounds, by which the planner leaves the other partitions out. */
    private String inPartition(String oid) {
        return partitionBounds.computeIfAbsent(
                oid,
                unused -> "tableoid = " + oid + " AND ("
                        + plain.ask(
                                "SELECT coalesce(pg_catalog.pg_get_partition_constraintdef(" + oid + "), 'true')",
                                row -> row.getString(1))
                        + ") AND ");
    }

    /** A foreign key compares in its parent's type and collation, which a plain comparison need not. */
    @Override
    protected String equal(End parent, End child, boolean upward) {
        if (parent.text() != child.text()) {
            return parent.name() + "::text = " + child.name() + "::text";
        }
        if (!parent.text()) {
            return parent.name() + " = " + child.name();
        }
        String base = parent.type().base();
        String type = base.equals("citext") ? base : base.matches("bpchar|character(\\(.*)?") ? "bpchar" : "text";
        Collation ofParent = collation(parent);
        Collation ofChild = collation(child);
        // Deterministic collations agree on what is equal, so the one that has the index may be taken.
        Collation used = !upward && ofParent.deterministic() && ofChild.deterministic() ? ofChild : ofParent;
        return parent.name() + " = " + child.name() + "::" + type
                + (ofParent.equals(ofChild) ? "" : " COLLATE " + used.name());
    }

    @Override
    protected String exactly(End end) {
        return end.name() + "::text COLLATE pg_catalog.\"C\"";
    }

    private Collation collation(End end) {
        return collations.computeIfAbsent(
                new ColumnName(end.table().name(), end.column().name()),
                column -> plain.ask(
                        COLLATION,
                        row -> new Collation(row.getString(1), row.getBoolean(2)),
                        Sql.name(column.table()),
                        column.column()));
    }

    /** As two numbers, so that the rows of a block sort together. */
    private static byte[] readPlace(ResultSet row, int position) throws SQLException {
        String place = row.getString(position);
        int comma = place.indexOf(',');
        return ByteBuffer.allocate(Integer.BYTES + Short.BYTES)
                .putInt(Integer.parseUnsignedInt(place, 1, comma, 10))
                .putShort((short) Integer.parseInt(place, comma + 1, place.length() - 1, 10))
                .array();
    }

    private static String spellPlace(byte[] place) {
        ByteBuffer numbers = ByteBuffer.wrap(place);
        return "\"(" + Integer.toUnsignedLong(numbers.getInt()) + "," + Short.toUnsignedInt(numbers.getShort()) + ")\"";
    }
}
