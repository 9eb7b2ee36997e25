package io.maskwright.core.connector.sqlite;

import io.maskwright.core.connector.jdbc.Addressing;
import io.maskwright.core.connector.jdbc.ConditionSyntax;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.connector.jdbc.SqlRowSearch;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import java.util.List;
import java.util.Set;

/** Addresses rows by rowid or, in a table without one, by primary key. */
final class SqliteRowSearch extends SqlRowSearch {
    /** A parameter would be NULL in silence, and its name can hide a quote. */
    static final ConditionSyntax SYNTAX = new ConditionSyntax(
            ConditionSyntax.PLAIN_TEXT + "|`[^`]*+`|\\[[^\\]]*+]",
            ConditionSyntax.DASHES,
            "[$@:#?]|\\[(?![^\\]]*+])",
            "has one of $ @ : # ? or an unclosed [ outside quotes. Write out each value, and put such a name in double quotes.");

    private static final int MOST_LISTED = 20_000;
    private static final String ROW_ID = "_rowid_";

    SqliteRowSearch(Lender lender) {
        super(lender, SYNTAX, MOST_LISTED);
    }

    /** Spells a value exactly. Text is spelled in hex, since quote() stops at a NUL. */
    static String literalOf(String name) {
        return "CASE typeof(" + name + ") WHEN 'text' THEN '+CAST(x''' || hex(" + name
                + ") || ''' AS TEXT)' ELSE quote(" + name + ") END";
    }

    @Override
    protected String from(Table table) {
        return Sql.name(table.name());
    }

    @Override
    protected Addressing findAddressing(Table table) {
        List<Addressing.Part> parts = table.columns().stream()
                .filter(column -> column.role() == Column.Role.ROW_ID)
                .map(column -> Sql.name(column.name()))
                .map(rowId -> Addressing.Part.spelled(rowId, rowId))
                .findFirst()
                .map(List::of)
                .orElseGet(() -> table.primaryKey().stream()
                        .map(Sql::name)
                        .map(name -> Addressing.Part.spelled(literalOf(name), name))
                        .toList());
        if (parts.isEmpty() && table.columnNames().stream().noneMatch(ROW_ID::equalsIgnoreCase)) {
            // An R*Tree's rowid is its first column, so the catalog lists none.
            parts = List.of(Addressing.Part.spelled(ROW_ID, ROW_ID));
        }
        if (parts.isEmpty()) {
            throw new MaskwrightException(table.name()
                    + " has neither a primary key nor a rowid that can be read, so its rows cannot be chosen.");
        }
        return new Addressing(parts, Addressing.Kind.UNIQUE);
    }

    @Override
    protected Addressing.Part value(Column column) {
        String name = Sql.name(column.name());
        return Addressing.Part.spelled(name, name);
    }

    /** The left side's collation wins, and a plus sign takes away the affinity of the right, with the use of its index. */
    @Override
    protected String equal(End parent, End child, boolean upward) {
        return parent.name() + (affinity(parent).equals(affinity(child)) ? " = " : " = +") + child.name();
    }

    @Override
    protected String exactly(End end) {
        return literalOf(end.name());
    }

    private static String affinity(End end) {
        return Set.of("INTEGER", "REAL").contains(end.type().base())
                ? "NUMERIC"
                : end.type().base();
    }
}
