package io.maskwright.core.connector.mariadb;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.jdbc.Addressing;
import io.maskwright.core.connector.jdbc.ConditionSyntax;
import io.maskwright.core.connector.jdbc.ServerRowSearch;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnName;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

final class MariaRowSearch extends ServerRowSearch {
    /** Two dashes start a comment only before a space or a control character. */
    static final ConditionSyntax SYNTAX = new ConditionSyntax(
            "'(?:[^'\\\\]++|\\\\.)*+'|`[^`]*+`", "#|--(?=[\\x00-\\x20\\x7f]|$)", ConditionSyntax.NOTHING, "");

    /** The optimizer gives up on ranges at 16,000 values. */
    private static final int MOST_LISTED = 5000;

    private static final String COLLATION = """
            SELECT character_set_name, collation_name FROM information_schema.columns
            WHERE table_schema = DATABASE() AND table_name = ? AND column_name = ?""";

    private record Collation(String charset, String name) {}

    private final Lender lender;
    private final MariaDialect dialect;
    private final Map<ColumnName, Collation> collations = new ConcurrentHashMap<>();

    MariaRowSearch(Lender lender, MariaDialect dialect) {
        super(lender, dialect, SYNTAX, MOST_LISTED);
        this.lender = lender;
        this.dialect = dialect;
    }

    @Override
    protected String bytesLiteral(String hex) {
        return "x'" + hex + "'";
    }

    @Override
    protected Addressing.Part fingerprint(List<Column> columns) {
        return quoted(columns.stream()
                .map(column -> "IFNULL(SHA2(" + dialect.expression(column) + ", 256), '-')")
                .collect(joining(", ", "LEFT(SHA2(CONCAT(", "), 256), 32)")));
    }

    /** Only a relationship of the job can join two collations, and the server will not choose between most. */
    @Override
    protected String equal(End parent, End child, boolean upward) {
        if (parent.type().charset() == null
                || child.type().charset() == null
                || collation(parent).equals(collation(child))) {
            return super.equal(parent, child, upward);
        }
        Collation used = collation(parent);
        return parent.name() + " = CONVERT(" + child.name() + " USING " + used.charset() + ") COLLATE " + used.name();
    }

    @Override
    protected String exactly(End end) {
        return "HEX(" + end.name() + ")";
    }

    private Collation collation(End end) {
        return collations.computeIfAbsent(
                new ColumnName(end.table().name(), end.column().name()),
                column -> lender.ask(
                        COLLATION,
                        row -> new Collation(row.getString(1), row.getString(2)),
                        column.table().name(),
                        column.column()));
    }

    @Override
    protected String asText(End end) {
        return "CONCAT(" + end.name() + ")";
    }
}
