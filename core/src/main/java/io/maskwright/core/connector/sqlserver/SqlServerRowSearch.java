package io.maskwright.core.connector.sqlserver;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.jdbc.Addressing;
import io.maskwright.core.connector.jdbc.ConditionSyntax;
import io.maskwright.core.connector.jdbc.ServerRowSearch;
import io.maskwright.core.schema.Column;
import java.util.List;

final class SqlServerRowSearch extends ServerRowSearch {
    static final ConditionSyntax SYNTAX = new ConditionSyntax(
            ConditionSyntax.PLAIN_TEXT + "|\\[(?:[^\\]]++|]])*+]",
            ConditionSyntax.DASHES,
            "\\[(?!(?:[^\\]]++|]])*+])",
            "opens a bracket that it does not close.");

    /** Longer lists take longer to compile than to run. */
    private static final int MOST_LISTED = 1000;

    private final SqlServerDialect dialect;

    SqlServerRowSearch(Lender lender, SqlServerDialect dialect) {
        super(lender, dialect, SYNTAX, MOST_LISTED);
        this.dialect = dialect;
    }

    @Override
    protected String bytesLiteral(String hex) {
        return "0x" + hex;
    }

    @Override
    protected Addressing.Part fingerprint(List<Column> columns) {
        return quoted(columns.stream()
                .map(column -> " + ISNULL(HASHBYTES('SHA2_256', CAST(" + dialect.expression(column)
                        + " AS varbinary(max))), 0x00)")
                .collect(
                        joining("", "CONVERT(varchar(64), HASHBYTES('SHA2_256', CAST(0x AS varbinary(max))", "), 2)")));
    }

    /** Only a relationship of the job can join two collations. */
    @Override
    protected String equal(End parent, End child, boolean upward) {
        boolean conflict = parent.text()
                && child.text()
                && !SqlServerTypes.collation(parent.type()).equals(SqlServerTypes.collation(child.type()));
        return super.equal(parent, child, upward) + (conflict ? SqlServerTypes.collation(parent.type()) : "");
    }

    @Override
    protected String exactly(End end) {
        return end.text() ? "CAST(" + end.name() + " AS varbinary(max))" : end.name();
    }

    @Override
    protected String counting() {
        return "COUNT_BIG(*)";
    }
}
