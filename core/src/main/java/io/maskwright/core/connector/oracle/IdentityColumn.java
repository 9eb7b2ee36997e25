package io.maskwright.core.connector.oracle;

import static java.util.stream.Collectors.toMap;

import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.ColumnName;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A column that numbers its rows.
 *
 * @param generation ALWAYS, BY DEFAULT or BY DEFAULT ON NULL
 * @param settings its sequence's, under the names that the catalog gives them
 */
record IdentityColumn(ColumnName column, String generation, String sequence, Map<String, String> settings) {
    private static final String SQL = """
            SELECT i.table_name, i.column_name, i.generation_type || DECODE(c.default_on_null, 'YES', ' ON NULL'), i.sequence_name, i.identity_options
            FROM all_tab_identity_cols i JOIN all_tab_cols c ON c.owner = i.owner AND c.table_name = i.table_name AND c.column_name = i.column_name
            WHERE i.owner = :schema ORDER BY i.table_name""";
    private static final Pattern SETTING = Pattern.compile("([A-Z_][A-Z_ ]*): ?([^,]+)");

    static List<IdentityColumn> read(Session session) {
        return session.query(
                DataDictionary.sql(SQL),
                row -> new IdentityColumn(
                        new ColumnName(DataDictionary.table(row.getString(1)), row.getString(2)),
                        row.getString(3),
                        row.getString(4),
                        SETTING.matcher(row.getString(5))
                                .results()
                                .collect(toMap(
                                        found -> found.group(1),
                                        found -> found.group(2).strip()))));
    }

    /** Keeps the sequence's position. */
    String generated(String how) {
        return modification(how, "");
    }

    String startingWith(BigInteger next) {
        return modification(generation, "START WITH " + next + " ");
    }

    /** Every option is repeated, since the server may reset those that are left out. */
    private String modification(String how, String start) {
        return "ALTER TABLE " + Sql.name(column.table()) + " MODIFY (" + Sql.name(column.column()) + " GENERATED " + how
                + " AS IDENTITY (" + start
                + "INCREMENT BY " + setting("INCREMENT BY") + " MAXVALUE " + setting("MAX_VALUE") + " MINVALUE "
                + setting("MIN_VALUE")
                + (flag("CYCLE_FLAG") ? " CYCLE" : " NOCYCLE")
                + (setting("CACHE_SIZE").equals("0") ? " NOCACHE" : " CACHE " + setting("CACHE_SIZE"))
                + (flag("ORDER_FLAG") ? " ORDER" : " NOORDER") + (flag("KEEP_VALUE") ? " KEEP" : "")
                + (flag("SCALE_FLAG") ? (flag("EXTEND_FLAG") ? " SCALE EXTEND" : " SCALE NOEXTEND") : "") + "))";
    }

    private String setting(String name) {
        String value = settings.get(name);
        if (value == null) {
            throw new DatabaseFailure(
                    DatabaseFailure.Kind.OTHER,
                    "The server does not report the " + name + " of the identity column " + column
                            + ", so that could not be kept.");
        }
        return value;
    }

    private boolean flag(String name) {
        return "Y".equals(settings.get(name));
    }
}
