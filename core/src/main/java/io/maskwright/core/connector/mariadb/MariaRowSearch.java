package io.maskwright.core.connector.mariadb;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.jdbc.Addressing;
import io.maskwright.core.connector.jdbc.ConditionSyntax;
import io.maskwright.core.connector.jdbc.ServerRowSearch;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;

final class MariaRowSearch extends ServerRowSearch {
    /** Two dashes start a comment only before a space or a control character. */
    static final ConditionSyntax SYNTAX = new ConditionSyntax(
            "'(?:[^'\\\\]++|\\\\.)*+'|`[^`]*+`", "#|--(?=[\\x00-\\x20\\x7f]|$)", ConditionSyntax.NOTHING, "");

    /** The optimizer gives up on ranges at 16,000 values. */
    private static final int MOST_LISTED = 5000;

    private final MariaDialect dialect;

    MariaRowSearch(Lender lender, MariaDialect dialect) {
        super(lender, dialect, SYNTAX, MOST_LISTED);
        this.dialect = dialect;
    }

    @Override
    protected String bytesLiteral(String hex) {
        return "x'" + hex + "'";
    }

    @Override
    protected Addressing.Part fingerprint(Table table) {
        return quoted(table.columns().stream()
                .filter(column -> column.role() != Column.Role.GENERATED)
                .map(column -> "IFNULL(SHA2(" + dialect.expression(column) + ", 256), '-')")
                .collect(joining(", ", "LEFT(SHA2(CONCAT(", "), 256), 32)")));
    }

    @Override
    protected String asText(End end) {
        return "CONCAT(" + end.name() + ")";
    }
}
