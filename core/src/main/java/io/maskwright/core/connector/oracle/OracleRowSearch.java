package io.maskwright.core.connector.oracle;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.connector.jdbc.Addressing;
import io.maskwright.core.connector.jdbc.ConditionSyntax;
import io.maskwright.core.connector.jdbc.ServerRowSearch;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.Set;

/** Addresses rows by ROWID, and by key in an index-organized table, whose ROWIDs hold guesses that vary. */
final class OracleRowSearch extends ServerRowSearch {
    static final ConditionSyntax SYNTAX = new ConditionSyntax(
            ConditionSyntax.PLAIN_TEXT,
            ConditionSyntax.DASHES,
            "(?<=[qQ])'",
            "uses q'...' quoting. Write text in plain single quotes.");

    private static final int MOST_LISTED = 1000;

    private final String asOf;
    private final Set<TableName> indexOrganized;

    OracleRowSearch(Lender lender, OracleDialect dialect, String asOf, Set<TableName> indexOrganized) {
        super(lender, dialect, SYNTAX, MOST_LISTED);
        this.asOf = asOf;
        this.indexOrganized = indexOrganized;
    }

    @Override
    protected String from(Table table) {
        return Sql.name(table.name()) + asOf;
    }

    @Override
    protected Addressing findAddressing(Table table) {
        return indexOrganized.contains(table.name())
                ? super.findAddressing(table)
                : new Addressing(List.of(fingerprint(table.columns())), Addressing.Kind.UNIQUE);
    }

    @Override
    protected Addressing.Part fingerprint(List<Column> columns) {
        return new Addressing.Part(
                "ROWIDTOCHAR(ROWID)",
                Addressing::text,
                "ROWID",
                address -> "CHARTOROWID(" + Sql.text(new String(address, UTF_8)) + ")");
    }

    @Override
    protected String bytesLiteral(String hex) {
        return "HEXTORAW('" + hex + "')";
    }
}
